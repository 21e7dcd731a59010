#pragma once

#include "core/base/progress.h"
#include "core/serialization/pickle.h"

#include <QJsonValue>
#include <QMap>
#include <QStringList>

#include <functional>

namespace catscope {

class ZipArchive;
class ZipWriter;

/// The members (files) of a pack, backed by a zip file or a directory. Members can be added, moved and removed in
/// memory; the source is never modified.
class PackFiles {
public:
    PackFiles() = default;
    explicit PackFiles(const QString &path);

    QStringList listMembers() const { return m_members.keys(); }
    /// Lists the members under `directory`, recursively. Directory names end with a slash.
    QStringList listMembersIn(const QString &directory) const;
    QStringList listSubdirectories(const QString &directory) const;
    bool contains(const QString &member) const { return m_members.contains(member); }
    /// Returns the path of the file that backs `member`; empty if it is in a zip file or in memory.
    QString getSourceFilePath(const QString &member) const { return m_members.value(member).path; }

    /// Errors thrown by these functions include the member name.
    QByteArray read(const QString &member, const Progress &progress = {}) const;
    QJsonValue readJson(const QString &member) const;
    pickle::Document readPickle(const QString &member, const Progress &progress = {}) const;

    /// Hashes the source's content. A zip file and its extracted directory have the same fingerprint.
    QString computeFingerprint(const Progress &progress = {}) const;
    /// Returns a value that changes whenever a source file changes. Uses file metadata only, without reading file
    /// contents.
    QByteArray computeChangeStamp() const;
    /// Returns the size of the source on disk, in bytes.
    qint64 getSourceSize() const;

    void put(const QString &member, const QByteArray &bytes) { m_members[member] = {.bytes = bytes}; }
    /// Adds a pickle member that `generator` creates each time the member is read.
    void putLazy(const QString &member, std::function<pickle::Document(const Progress &)> generator)
    {
        m_members[member] = {.generator = std::move(generator)};
    }
    /// Adds the file at `path` as the member `name`. If `path` is a directory, adds its files with the prefix `name`.
    void mount(const QString &name, const QString &path);
    void moveDirectory(const QString &oldPrefix, const QString &newPrefix);
    void remove(const QString &member) { m_members.remove(member); }
    void writeTo(ZipWriter &zip, const Progress &progress = {}) const;

private:
    /// Only one of `zipEntryName`, `path`, `bytes` and `generator` is set.
    struct Member {
        QString zipEntryName{};
        QString path{};
        QByteArray bytes{};
        std::function<pickle::Document(const Progress &)> generator{};
        bool isExternalSymlink = false; ///< `path` resolves to a location outside the mounted directory.
    };
    void stripCommonRootDirectory();

    std::shared_ptr<const ZipArchive> m_zip;
    QMap<QString, Member> m_members;
};

} // namespace catscope
