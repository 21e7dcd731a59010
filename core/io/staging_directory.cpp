#include "core/io/staging_directory.h"

#include "core/io/data_directory.h"

#include <QDateTime>
#include <QDir>
#include <QSet>
#include <QTemporaryDir>

#include <filesystem>
#include <mutex>

namespace catscope {
namespace {

constexpr QStringView stagingPrefix = u".catscope-saving-";

/// The directory with one file per staging directory, which holds its path.
QString getStagingRegistryPath()
{
    return getCacheDirectory() + "/staging";
}

std::unique_ptr<QLockFile> tryLockStagingDirectory(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path + "/lock");
    lock->setStaleLockTime(0); // A lock is stale only if its process has ended.
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

void removeIfAbandoned(const QFileInfo &directory)
{
    if (!directory.fileName().startsWith(stagingPrefix) || !directory.isDir() || directory.isSymLink())
        return;
    constexpr qint64 lockTimeoutSeconds = 60;
    const bool isAwaitingLock = !QFileInfo::exists(directory.filePath() + "/lock") &&
                                directory.lastModified().secsTo(QDateTime::currentDateTime()) < lockTimeoutSeconds;
    if (!isAwaitingLock && tryLockStagingDirectory(directory.filePath()))
        QDir(directory.filePath()).removeRecursively();
}

/// Finds the directories that the registry lacks, for example because the cache is not writable.
void removeAbandonedSiblings(const QDir &parent)
{
    static std::mutex mutex;
    static QSet<QString> searchedPaths;
    const std::scoped_lock lock(mutex);
    if (searchedPaths.contains(parent.path()))
        return;
    searchedPaths.insert(parent.path());
    for (const QFileInfo &directory :
         parent.entryInfoList({stagingPrefix.toString() + '*'}, QDir::Dirs | QDir::Hidden, QDir::Unsorted))
        removeIfAbandoned(directory);
}

QString registerStagingDirectory(const QString &path)
{
    QDir().mkpath(getStagingRegistryPath());
    QFile entry(getStagingRegistryPath() + '/' + QFileInfo(path).fileName().sliced(stagingPrefix.size()));
    if (!entry.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        return {};
    entry.write(path.toUtf8());
    return entry.fileName();
}

} // namespace

StagingDirectory::StagingDirectory(const QString &outputPath) : m_outputPath(outputPath)
{
    const QFileInfo output(QDir::cleanPath(outputPath));
    m_resolvedOutputPath = output.exists()      ? output.canonicalFilePath()
                           : output.isSymLink() ? output.symLinkTarget()
                                                : output.absoluteFilePath();
    const bool isStream = outputPath == u"-" || (output.exists() && !output.isFile() && !output.isDir());
    const QDir parent = isStream ? QDir::temp() : QFileInfo(m_resolvedOutputPath).dir();
    removeAbandonedSiblings(parent);
    QTemporaryDir directory(parent.filePath(stagingPrefix.toString() + "XXXXXX"));
    if (!directory.isValid())
        throw Error(outputPath, Tr::tr("cannot be written (%1)").arg(directory.errorString()));
    m_path = directory.path();
    m_lock = tryLockStagingDirectory(m_path);
    m_registryEntryPath = registerStagingDirectory(m_path);
    directory.setAutoRemove(false);
}

StagingDirectory::~StagingDirectory()
{
    // The lock is released after the content is gone, so that a run that is killed here is still cleaned up.
    if (!QFile::remove(getContentPath()))
        QDir(getContentPath()).removeRecursively();
    m_lock.reset();
    if (QDir(m_path).removeRecursively() && !m_registryEntryPath.isEmpty())
        QFile::remove(m_registryEntryPath);
}

QString StagingDirectory::getContentPath() const
{
    return m_path + "/content";
}

void StagingDirectory::commit()
{
    const QFileInfo content(getContentPath());
    if (content.isDir())
        QDir().rmdir(m_resolvedOutputPath);
    std::error_code error;
    std::filesystem::rename(content.filesystemFilePath(), QFileInfo(m_resolvedOutputPath).filesystemFilePath(), error);
    if (error)
        throw Error(m_outputPath,
                    Tr::tr("cannot be written (%1)").arg(QString::fromLocal8Bit(error.message().c_str())));
}

void removeAbandonedStagingDirectories()
{
    for (const QFileInfo &entry : QDir(getStagingRegistryPath()).entryInfoList(QDir::Files)) {
        QFile file(entry.filePath());
        const QString path = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(1 << 16)) : QString();
        removeIfAbandoned(QFileInfo(path));
        if (!path.isEmpty() && !QFileInfo::exists(path))
            file.remove();
    }
}

} // namespace catscope
