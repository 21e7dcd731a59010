#pragma once

#include <QStringList>

namespace catscope {

/// Moves `path` to the front of the File > Open Recent list. The example's files are ignored.
void addRecentPath(const QString &path);
QStringList getRecentPaths();
void clearRecentPaths();

} // namespace catscope
