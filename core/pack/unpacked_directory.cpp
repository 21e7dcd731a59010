#include "core/pack/unpacked_directory.h"

#include "core/pack/pack_source.h"

#include <QDir>

namespace catscope {

QString findUnpackedDirectory(const QString &zipPath)
{
    const QFileInfo zipFile(zipPath);
    const QString name = zipFile.fileName().remove(".zip"); // MedCAT removes every occurrence.
    const QString directory = QDir::cleanPath(zipFile.dir().filePath(name));
    return zipPath.endsWith(".zip") && !name.isEmpty() && QFileInfo(directory).isDir() && isPackPath(directory)
               ? directory
               : QString();
}

QString formatUnpackedDirectoryWarning(const QString &zipPath, const QString &directory)
{
    return Tr::tr("MedCAT will not read %1: it loads the older model in the directory %2 instead.")
        .arg(QDir::toNativeSeparators(zipPath), QDir::toNativeSeparators(directory));
}

QString moveUnpackedDirectory(const QString &directory)
{
    QString newPath = directory + ".old";
    for (int number = 2; QFileInfo::exists(newPath); ++number)
        newPath = directory + ".old-" + QString::number(number);
    if (!QDir().rename(directory, newPath))
        throw Error(directory, Tr::tr("cannot be renamed to %1; rename or delete it before MedCAT loads the pack")
                                   .arg(QFileInfo(newPath).fileName()));
    return newPath;
}

} // namespace catscope
