#include "core/pack/replaced_packs.h"

#include "core/pack/pack_files.h"

#include <QDateTime>
#include <QDir>

#include <filesystem>
#include <map>
#include <ranges>

namespace catscope {
namespace {

constexpr std::size_t keptUnusedPackCount = 2;

QString getReplacedPackPath(const QString &path, const QString &fingerprint)
{
    const QFileInfo file(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    return u"%1.previous/%2/%3"_s.arg(file.absoluteFilePath(), fingerprint, file.fileName());
}

QString getUsagePath(const QString &keptPath)
{
    return QFileInfo(keptPath).dir().filePath("usage");
}

/// Returns an empty string if `path` is not a readable pack file, which no project can use.
QString findPackFingerprint(const QString &path)
{
    try {
        return path != "-" && QFileInfo(path).isFile() ? PackFiles(path).computeFingerprint() : QString();
    } catch (const Error &) {
        return {};
    }
}

} // namespace

void keepReplacedPack(const QString &path)
{
    const QString fingerprint = findPackFingerprint(path);
    if (fingerprint.isEmpty())
        return;
    const QFileInfo keptFile(getReplacedPackPath(path, fingerprint));
    if (keptFile.exists())
        return;
    // The new pack replaces the directory entry, not the content, so a hard link preserves the old one.
    const std::filesystem::path source = QFileInfo(path).filesystemCanonicalFilePath();
    std::error_code error;
    QDir().mkpath(keptFile.path());
    std::filesystem::create_hard_link(source, keptFile.filesystemFilePath(), error);
    if (QFile file(path); error && !file.copy(keptFile.filePath()))
        throw Error(keptFile.filePath(), Tr::tr("cannot be written (%1)").arg(file.errorString()));
}

void pruneReplacedPacks(const QString &path)
{
    const QDir directory = QFileInfo(getReplacedPackPath(path, {})).dir();
    const QString fingerprint = directory.exists() ? findPackFingerprint(path) : QString();
    if (fingerprint.isEmpty())
        return;
    // An existing directory means that this pack was here before, and a project may have used it then.
    if (QFile usage(getUsagePath(getReplacedPackPath(path, fingerprint)));
        directory.mkdir(fingerprint) && usage.open(QIODevice::WriteOnly)) {
        // The projects of other accounts must be able to record their use, which can only prevent a deletion.
        usage.setPermissions(usage.permissions() | QFile::WriteGroup | QFile::WriteOther);
    }
    std::multimap<QDateTime, QString, std::greater<>> unusedPathsByTime;
    for (const QString &keptFingerprint : directory.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const QString keptPath = getReplacedPackPath(path, keptFingerprint);
        if (const QFileInfo usage(getUsagePath(keptPath));
            keptFingerprint != fingerprint && usage.isFile() && usage.size() == 0)
            unusedPathsByTime.emplace(usage.lastModified(), keptPath);
    }
    for (const QString &keptPath : unusedPathsByTime | std::views::values | std::views::drop(keptUnusedPackCount)) {
        if (QFile::remove(keptPath) && QFile::remove(getUsagePath(keptPath)))
            directory.rmdir(QFileInfo(keptPath).path());
    }
}

void markPackAsUsed(const QString &path, const QString &fingerprint)
{
    // `path` can be that of a kept pack.
    const bool isKept = QFileInfo(path).dir().dirName() == fingerprint;
    QFile usage(getUsagePath(isKept ? path : getReplacedPackPath(path, fingerprint)));
    if (!path.isEmpty() && usage.size() == 0 && usage.open(QIODevice::WriteOnly | QIODevice::ExistingOnly))
        usage.write("A project uses this pack.\n");
}

QString resolveReplacedPack(const QString &path, const QString &fingerprint)
{
    const QString keptPath = getReplacedPackPath(path, fingerprint);
    return !path.isEmpty() && QFileInfo::exists(keptPath) ? keptPath : path;
}

} // namespace catscope
