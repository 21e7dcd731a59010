#pragma once

#include "core/base/error.h"

namespace catscope {

/// Returns the description of the config key at the dotted `path`, or an empty string if the key is unknown.
QString getConfigDescription(const QString &path);

} // namespace catscope
