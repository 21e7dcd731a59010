#pragma once

#include <QString>

namespace catscope {

/// The directory that contains the example and, in some packages, the fonts.
QString getDataDirectory();
/// The directory for files that can be deleted at any time. CATSCOPE_CACHE_DIR overrides it.
QString getCacheDirectory();
/// The directory of the example pack and its documents.
QString getExampleDirectory();

} // namespace catscope
