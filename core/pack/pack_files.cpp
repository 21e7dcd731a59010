#include "core/pack/pack_files.h"

#include "core/base/json.h"
#include "core/base/map_entries.h"
#include "core/base/string_table.h"
#include "core/io/zip_archive.h"

#include <QDateTime>
#include <QDirIterator>
#include <zlib.h>

namespace catscope {
namespace {

bool isMacOsMetadata(const QString &member)
{
    return member.startsWith("__MACOSX/") || member.endsWith(".DS_Store");
}

QByteArray readMemberFile(const QString &path)
{
    QFile file(path);
    if (file.size() > maxMemberBytes)
        throw Error(Tr::tr("is over the limit of %1 GiB").arg(maxMemberBytes >> 30));
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(Tr::tr("cannot be read (%1)").arg(file.errorString()));
    return bytes;
}

QByteArray computeFileCrc(const QString &path, const Progress &progress)
{
    QFile file(path);
    uLong crc = 0;
    if (file.open(QIODevice::ReadOnly)) {
        for (QByteArray chunk; !(chunk = file.read(1 << 20)).isEmpty(); progress.throwIfCanceled())
            crc = crc32(crc, reinterpret_cast<const Bytef *>(chunk.constData()), uInt(chunk.size()));
    }
    return QByteArray::number(file.size()) + ':' + QByteArray::number(quint32(crc));
}

} // namespace

PackFiles::PackFiles(const QString &path)
{
    if (!QFileInfo::exists(path))
        throw Error(Tr::tr("there is no such file or folder"));
    if (QFileInfo(path).isDir()) {
        mount({}, path);
    } else {
        m_zip = std::make_shared<ZipArchive>(path);
        for (const QString &member : m_zip->getMemberNames())
            m_members[member] = {.zipEntryName = member};
    }
    m_members.removeIf([](const auto &member) { return isMacOsMetadata(member.key()); });
    stripCommonRootDirectory();
}

void PackFiles::mount(const QString &name, const QString &path)
{
    const QFileInfo source(path);
    if (!source.isDir()) {
        m_members[name] = {.path = source.absoluteFilePath()};
        return;
    }
    const QDir directory(source.absoluteFilePath());
    const QString canonicalRoot = source.canonicalFilePath() + '/';
    for (QDirIterator fileIterator(directory.path(), QDir::Files | QDir::Hidden,
                                   QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         fileIterator.hasNext();) {
        const QFileInfo file = fileIterator.nextFileInfo();
        const QString relativePath = directory.relativeFilePath(file.filePath());
        m_members[name + relativePath] = {.path = file.filePath(),
                                          .isExternalSymlink = !file.canonicalFilePath().startsWith(canonicalRoot)};
        if (m_members.size() > maxMembers)
            throw Error(Tr::tr("has more than the limit of %1 members").arg(maxMembers));
    }
}

void PackFiles::moveDirectory(const QString &oldPrefix, const QString &newPrefix)
{
    QMap<QString, Member> movedMembers;
    for (const QString &member : listMembersIn(oldPrefix))
        movedMembers[newPrefix + member.sliced(oldPrefix.size())] = m_members.take(member);
    m_members.insert(movedMembers);
}

void PackFiles::stripCommonRootDirectory()
{
    while (!m_members.isEmpty()) {
        const QString directory = m_members.firstKey().left(m_members.firstKey().indexOf('/') + 1);
        if (directory.isEmpty() || directory == "cdb/" || !m_members.lastKey().startsWith(directory))
            return;
        moveDirectory(directory, {});
    }
}

QStringList PackFiles::listMembersIn(const QString &directory) const
{
    QStringList names;
    for (auto member = m_members.lowerBound(directory); member != m_members.end() && member.key().startsWith(directory);
         ++member)
        names.append(member.key());
    return names;
}

QStringList PackFiles::listSubdirectories(const QString &directory) const
{
    QStringList directories;
    for (const QString &member : listMembersIn(directory)) {
        if (const qsizetype slashIndex = member.indexOf('/', directory.size()); slashIndex >= 0)
            directories.append(member.left(slashIndex + 1));
    }
    directories.removeDuplicates();
    return directories;
}

QByteArray PackFiles::read(const QString &member, const Progress &progress) const
{
    const Member entry = m_members.value(member);
    if (entry.generator)
        return entry.generator(progress).serialize(progress.createCancelOnly());
    return withErrorContext(member, [&] {
        if (!contains(member))
            throw Error(Tr::tr("is missing from the pack"));
        if (!entry.zipEntryName.isEmpty())
            return m_zip->read(entry.zipEntryName, progress);
        return entry.path.isEmpty() ? entry.bytes : readMemberFile(entry.path);
    });
}

QJsonValue PackFiles::readJson(const QString &member) const
{
    const QByteArray bytes = read(member);
    return withErrorContext(member, [&] { return parseJson(bytes); });
}

pickle::Document PackFiles::readPickle(const QString &member, const Progress &progress) const
{
    if (const auto generator = m_members.value(member).generator)
        return generator(progress);
    const QByteArray bytes = read(member, progress.createSubrange(0, 0.6));
    return withErrorContext(member, [&] { return pickle::Document::parse(bytes, progress.createSubrange(0.6, 1)); });
}

QString PackFiles::computeFingerprint(const Progress &progress) const
{
    QByteArray checksums;
    for (const auto &[name, member] : MapEntries(m_members)) {
        if (!member.zipEntryName.isEmpty() || !member.path.isEmpty())
            checksums += name.toUtf8() + '=' +
                         (member.path.isEmpty() ? m_zip->getFingerprint(member.zipEntryName)
                                                : computeFileCrc(member.path, progress)) +
                         '\n';
    }
    return hashToHex(hashBytes(checksums.toStdString()));
}

QByteArray PackFiles::computeChangeStamp() const
{
    QByteArray stamps;
    for (const auto &[name, member] : MapEntries(m_members)) {
        stamps += name.toUtf8() + '=';
        if (!member.zipEntryName.isEmpty())
            stamps += m_zip->getFingerprint(member.zipEntryName);
        // Copy tools can restore the modification time (mtime), but not the metadata change time (ctime).
        if (const QFileInfo file(member.path); !member.path.isEmpty())
            stamps += u"%1 %2 %3 %4"_s.arg(file.size())
                          .arg(file.lastModified().toMSecsSinceEpoch())
                          .arg(file.metadataChangeTime().toMSecsSinceEpoch())
                          .arg(member.path)
                          .toUtf8();
    }
    return hashToHex(hashBytes(stamps.toStdString())).toLatin1();
}

qint64 PackFiles::getSourceSize() const
{
    qint64 totalBytes = m_zip ? QFileInfo(m_zip->fileName()).size() : 0;
    for (const Member &member : m_members)
        totalBytes += member.path.isEmpty() ? 0 : QFileInfo(member.path).size();
    return totalBytes;
}

void PackFiles::writeTo(ZipWriter &zip, const Progress &progress) const
{
    for (const auto &[name, member] : MapEntries(m_members)) {
        if (member.isExternalSymlink)
            throw Error(name, Tr::tr("is a link to a file outside the pack; copy the file in"));
        if (!member.zipEntryName.isEmpty())
            zip.copy(name, *m_zip, member.zipEntryName);
        else if (!member.path.isEmpty())
            zip.addFile(name, member.path);
        else
            zip.add(name, read(name, progress.createCancelOnly()), progress);
    }
}

} // namespace catscope
