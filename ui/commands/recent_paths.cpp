#include "ui/commands/recent_paths.h"

#include "core/io/data_directory.h"

#include <QFileInfo>
#include <QSettings>

namespace catscope {

void addRecentPath(const QString &path)
{
    QStringList recentPaths = QStringList{QFileInfo(path).absoluteFilePath()} + getRecentPaths();
    recentPaths.removeDuplicates();
    if (!path.startsWith(getExampleDirectory()))
        QSettings().setValue("recent", recentPaths.mid(0, 12));
}

QStringList getRecentPaths()
{
    return QSettings().value("recent").toStringList();
}

void clearRecentPaths()
{
    QSettings().remove("recent");
}

} // namespace catscope
