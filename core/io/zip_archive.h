#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <KArchive>
#include <QBuffer>
#include <QMap>

#include <span>

struct zip;
struct zip_file;

namespace catscope {

/// The maximum uncompressed size in bytes of one member of an archive or pack.
constexpr qint64 maxMemberBytes = qint64(32) << 30;

constexpr qint64 maxMembers = 100000;

/// A read-only zip file. Implements KArchive with libzip, because KZip lacks Zip64 before 2026 and does not verify
/// CRCs.
class ZipArchive final : public KArchive {
public:
    /// Throws if the path of a member is absolute or has a ".." component.
    explicit ZipArchive(const QString &path);
    explicit ZipArchive(std::unique_ptr<QBuffer> bytes);
    ~ZipArchive() override;
    Q_DISABLE_COPY_MOVE(ZipArchive)

    QStringList getMemberNames() const { return m_members.keys(); }
    bool contains(const QString &member) const { return m_members.contains(member); }
    QByteArray read(const QString &member, const Progress &progress = {}) const;
    /// Returns the size and CRC of `member`, for detecting changes of its content.
    QByteArray getFingerprint(const QString &member) const;

protected:
    bool openArchive(QIODevice::OpenMode mode) override;
    bool closeArchive() override;
    bool doWriteDir(const QString &, const QString &, const QString &, mode_t, const QDateTime &, const QDateTime &,
                    const QDateTime &) override
    {
        return false;
    }
    bool doWriteSymLink(const QString &, const QString &, const QString &, const QString &, mode_t, const QDateTime &,
                        const QDateTime &, const QDateTime &) override
    {
        return false;
    }
    bool doPrepareWriting(const QString &, const QString &, const QString &, qint64, mode_t, const QDateTime &,
                          const QDateTime &, const QDateTime &) override
    {
        return false;
    }
    bool doFinishWriting(qint64) override { return false; }

private:
    friend class ZipMemberReader;
    friend class ZipWriter;
    struct Member {
        quint64 index = 0;
        quint64 size = 0;
        quint64 compressedSize = 0;
        quint32 crc = 0;
        quint16 compressionMethod = 0;
    };
    void openOrThrow();

    std::unique_ptr<QBuffer> m_bytes;
    std::unique_ptr<zip, void (*)(zip *)> m_zip;
    QMap<QString, Member> m_members;
};

class Inflater;

/// Streams one member of an archive, and verifies its size and CRC at its end. `archive` must outlive it.
class ZipMemberReader {
public:
    ZipMemberReader(const ZipArchive &archive, const QString &member);
    ~ZipMemberReader();
    Q_DISABLE_COPY_MOVE(ZipMemberReader)

    /// Returns the number of bytes written to `buffer`; 0 at the end.
    std::size_t read(std::span<char> buffer);
    quint64 getSize() const { return m_size; }
    double getFractionRead() const { return m_size == 0 ? 0 : double(m_position) / double(m_size); }

private:
    std::unique_ptr<zip_file, int (*)(zip_file *)> m_file;
    std::unique_ptr<Inflater> m_inflater;
    quint64 m_size = 0;
    quint64 m_position = 0;
};

/// Writes a new zip file in finish(). Source files and archives must remain available until then.
class ZipWriter {
public:
    explicit ZipWriter(const QString &path);

    void add(const QString &member, const QByteArray &bytes, const Progress &progress = {});
    void addFile(const QString &member, const QString &path);
    /// Copies `sourceMember` of `from` to `member` without decompressing it.
    void copy(const QString &member, const ZipArchive &from, const QString &sourceMember);
    void finish(const Progress &progress = {});

private:
    std::unique_ptr<zip, void (*)(zip *)> m_zip;
};

} // namespace catscope
