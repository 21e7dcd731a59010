#pragma once

#include "core/base/error.h"

class QLocale;

namespace catscope {

/// Sets the application name and version that settings and caches use, selects English, and calls
/// registerBuiltInComponents().
void setUpApplication();
/// Installs the translations and number format of `locale`. Falls back to English if there is no translation.
void setLanguage(const QLocale &locale);

} // namespace catscope
