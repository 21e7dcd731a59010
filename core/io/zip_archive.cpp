#include "core/io/zip_archive.h"

#include "core/base/huge_pages.h"
#include "core/io/zip_codec.h"

#include <QRegularExpression>
#include <zip.h>

namespace catscope {
namespace {

// Text and vectors compress by less than 30:1. A large member with a much higher ratio is treated as a decompression
// bomb.
constexpr quint64 maxCompressionRatio = 200;
constexpr quint64 ratioCheckThresholdBytes = quint64(16) << 20;

QString formatZipError(int errorCode)
{
    zip_error_t error;
    zip_error_init_with_code(&error, errorCode);
    QString text = QString::fromLocal8Bit(zip_error_strerror(&error));
    zip_error_fini(&error);
    return text;
}

[[noreturn]] void throwZipWriteError(zip *archive)
{
    throw Error(Tr::tr("cannot be written (%1)").arg(QString::fromLocal8Bit(zip_strerror(archive))));
}

void addZipSource(zip *archive, const QString &member, zip_source_t *source)
{
    if (!source || zip_file_add(archive, member.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8) < 0) {
        zip_source_free(source);
        throwZipWriteError(archive);
    }
}

} // namespace

ZipArchive::ZipArchive(const QString &path) : KArchive(path), m_zip(nullptr, zip_discard)
{
    openOrThrow();
}

ZipArchive::ZipArchive(std::unique_ptr<QBuffer> bytes)
    : KArchive(bytes.get()), m_bytes(std::move(bytes)), m_zip(nullptr, zip_discard)
{
    openOrThrow();
}

void ZipArchive::openOrThrow()
{
    if (!open(QIODevice::ReadOnly)) {
        const QString cause = errorString();
        close();
        throw Error(cause);
    }
}

ZipArchive::~ZipArchive()
{
    close();
}

bool ZipArchive::openArchive(QIODevice::OpenMode)
{
    const auto failWithError = [this](const QString &cause) {
        setErrorString(cause);
        return false;
    };
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source =
        m_bytes ? zip_source_buffer_create(m_bytes->data().constData(), zip_uint64_t(m_bytes->size()), 0, &error)
                : zip_source_file_create(fileName().toUtf8().constData(), 0, -1, &error);
    m_zip.reset(source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
    const int errorCode = zip_error_code_zip(&error);
    zip_error_fini(&error);
    if (!m_zip) {
        zip_source_free(source);
        return failWithError(Tr::tr("is not a zip file, or is damaged or cut off (%1)").arg(formatZipError(errorCode)));
    }
    const zip_int64_t entryCount = zip_get_num_entries(m_zip.get(), 0);
    if (entryCount > maxMembers)
        return failWithError(Tr::tr("has more than the limit of %1 members").arg(maxMembers));

    static const QRegularExpression pathTraversalPattern(R"(^/|^\w:|(^|/)\.\.(/|$))");
    static const QRegularExpression currentDirectoryPrefix(R"(^(\./)+)");
    for (zip_uint64_t index = 0; index < zip_uint64_t(entryCount); ++index) {
        zip_stat_t stat;
        if (zip_stat_index(m_zip.get(), index, 0, &stat) != 0)
            return failWithError(Tr::tr("the list of members is damaged"));
        const QString name = QString::fromUtf8(stat.name).replace('\\', '/').remove(currentDirectoryPrefix);
        if (name.contains(pathTraversalPattern))
            return failWithError(Tr::tr("%1: the path leads outside the archive").arg(name));
        if (!name.isEmpty() && !name.endsWith('/'))
            m_members[name] = {index, stat.size, stat.comp_size, stat.crc, stat.comp_method};
    }
    return true;
}

bool ZipArchive::closeArchive()
{
    m_zip.reset();
    return true;
}

QByteArray ZipArchive::read(const QString &member, const Progress &progress) const
{
    ZipMemberReader reader(*this, member);
    // Requesting one byte more than the declared size reaches the end of the stream, where the CRC is verified.
    QByteArray bytes(qsizetype(reader.getSize()) + 1, Qt::Uninitialized);
    [[maybe_unused]] const auto prefaultTask = prefaultPagesAsync(bytes.data(), reader.getSize());
    std::span buffer(bytes.data(), std::size_t(bytes.size()));
    while (const std::size_t bytesRead = reader.read(buffer.first(std::min(buffer.size(), std::size_t(1) << 22)))) {
        buffer = buffer.subspan(bytesRead);
        progress.report(reader.getFractionRead(), 1);
    }
    bytes.chop(1);
    return bytes;
}

QByteArray ZipArchive::getFingerprint(const QString &member) const
{
    const Member entry = m_members.value(member);
    return QByteArray::number(entry.size) + ':' + QByteArray::number(entry.crc);
}

ZipMemberReader::ZipMemberReader(const ZipArchive &archive, const QString &member) : m_file(nullptr, zip_fclose)
{
    const ZipArchive::Member entry = archive.m_members.value(member);
    m_size = entry.size;
    const quint64 compressedSize = std::min(entry.compressedSize, quint64(archive.device()->size()));
    if (entry.size > quint64(maxMemberBytes) ||
        entry.size > std::max(ratioCheckThresholdBytes, compressedSize * maxCompressionRatio))
        throw Error(Tr::tr("claims to unpack to %1 bytes, which is beyond the limit").arg(entry.size));

    // Since version 1.10, libzip returns no compressed bytes for an empty member.
    const bool isDeflated = entry.compressionMethod == ZIP_CM_DEFLATE && entry.size > 0;
    m_file.reset(zip_fopen_index(archive.m_zip.get(), entry.index, isDeflated ? ZIP_FL_COMPRESSED : 0));
    if (!m_file)
        throwCorruptZipError(zip_strerror(archive.m_zip.get()));
    if (isDeflated)
        m_inflater = std::make_unique<Inflater>(m_file.get(), entry.crc);
}

ZipMemberReader::~ZipMemberReader() = default;

std::size_t ZipMemberReader::read(std::span<char> buffer)
{
    const std::size_t bytesRead = m_inflater ? m_inflater->read(buffer) : readZipChunk(m_file.get(), buffer);
    m_position += bytesRead;
    if (m_position > m_size || (bytesRead == 0 && m_position != m_size))
        throw Error(Tr::tr("is damaged: its size is not the one declared"));
    return bytesRead;
}

ZipWriter::ZipWriter(const QString &path) : m_zip(nullptr, zip_discard)
{
    int errorCode = 0;
    m_zip.reset(zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, &errorCode));
    if (!m_zip)
        throw Error(Tr::tr("cannot be written (%1)").arg(formatZipError(errorCode)));
}

void ZipWriter::add(const QString &member, const QByteArray &bytes, const Progress &progress)
{
    addZipSource(m_zip.get(), member,
                 bytes.isEmpty() ? zip_source_buffer(m_zip.get(), nullptr, 0, 0)
                                 : createDeflatedSource(m_zip.get(), bytes, progress));
}

void ZipWriter::addFile(const QString &member, const QString &path)
{
    addZipSource(m_zip.get(), member, zip_source_file(m_zip.get(), path.toUtf8().constData(), 0, -1));
}

void ZipWriter::copy(const QString &member, const ZipArchive &from, const QString &sourceMember)
{
    if (from.m_members.value(sourceMember).size == 0)
        return add(member, {});
    const quint64 index = from.m_members.value(sourceMember).index;
#if LIBZIP_VERSION_MAJOR > 1 || LIBZIP_VERSION_MINOR >= 10
    addZipSource(m_zip.get(), member,
                 zip_source_zip_file(m_zip.get(), from.m_zip.get(), index, ZIP_FL_COMPRESSED, 0, -1, nullptr));
#else
    addZipSource(m_zip.get(), member, zip_source_zip(m_zip.get(), from.m_zip.get(), index, 0, 0, -1));
#endif
}

void ZipWriter::finish(const Progress &progress)
{
    Progress callbackProgress = progress;
    zip_register_cancel_callback_with_state(
        m_zip.get(), [](zip *, void *state) { return int(static_cast<Progress *>(state)->isCanceled()); }, nullptr,
        &callbackProgress);
    if (zip_close(m_zip.get()) != 0) {
        progress.throwIfCanceled();
        throwZipWriteError(m_zip.get());
    }
    std::ignore = m_zip.release(); // zip_close() has freed it.
}

} // namespace catscope
