#include "core/io/data_directory.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace catscope {

QString getDataDirectory()
{
#ifdef Q_OS_MACOS
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../Resources");
#else
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/catscope");
#endif
}

QString getCacheDirectory()
{
    return QDir::cleanPath(qEnvironmentVariable(
        "CATSCOPE_CACHE_DIR", QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/catscope"));
}

QString getExampleDirectory()
{
    return getDataDirectory() + "/example";
}

} // namespace catscope
