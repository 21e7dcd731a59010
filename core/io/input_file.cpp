#include "core/io/input_file.h"

#include "core/io/byte_source.h"
#include "core/io/zip_archive.h"

#include <QFileInfo>

#include <array>

namespace catscope {
namespace {

struct FormatSignature {
    const char *formatName = nullptr;
    std::string_view bytes;
    qsizetype offset = 0;
};

using namespace std::string_view_literals;

constexpr auto binarySignatures = std::to_array<FormatSignature>({
    {"PDF", "%PDF-"},
    {"DOC, XLS, MSG or password-protected Office", "\xD0\xCF\x11\xE0"},
    {"ZIP", "PK\x03\x04"},
    {"7z", "7z\xBC\xAF"},
    {"RAR", "Rar!\x1A"},
    {"TAR", "ustar\0"sv, 257},
    {"TAR", "ustar  \0"sv, 257},
    {"Parquet", "PAR1\x15"},
    {"Arrow", "ARROW1\0"sv},
    {"SQLite", "SQLite format 3\0"sv},
    {"SAS", "\xC2\xEA\x81\x60", 12},
    {"SPSS", "$FL2@"},
    {"Stata", "<stata_dta>"},
    {"DICOM", "\0DICM"sv, 127},
    {"PNG", "\x89PNG"},
    {"JPEG", "\xFF\xD8\xFF"},
    {"GIF", "GIF89a"},
    {"TIFF", "II*\0"sv},
    {"TIFF", "MM\0*"sv},
});

/// Reads enough bytes for a signature. No signature contains a line break, so a short first line does not block.
QByteArray readSignatureBytes(ByteSource &source)
{
    constexpr qsizetype minByteCount = 16;
    QByteArray header;
    for (QByteArray chunk; header.size() < minByteCount && !header.contains('\n'); header += chunk) {
        chunk = source.readChunk();
        if (chunk.isEmpty())
            break;
    }
    return header;
}

} // namespace

void throwUnsupportedFormat(const QString &formatName)
{
    throw UnsupportedFormatError(
        Tr::tr("the %1 format is not supported; convert it to plain text, DOCX, CSV, XLSX or JSON").arg(formatName));
}

QString removeCompressionSuffix(const QString &path)
{
    for (const QStringView suffix : {u".gz", u".bz2", u".xz", u".zst"}) {
        if (path.endsWith(suffix, Qt::CaseInsensitive))
            return path.chopped(suffix.size());
    }
    return path;
}

QString getFormatSuffix(const QString &path)
{
    return QFileInfo(removeCompressionSuffix(path)).suffix().toLower();
}

bool isPipePath(const QString &path)
{
    const QFileInfo fileInfo(path);
    return path == u"-" || (!fileInfo.isFile() && !fileInfo.isDir() && fileInfo.exists());
}

InputFile::InputFile(const QString &path, const std::function<void()> &onInputWait)
    : m_path(path), m_isPipe(isPipePath(path)),
      m_source(m_isPipe ? createPipeSource(path, onInputWait) : createFileSource(path)),
      m_header(readSignatureBytes(*m_source))
{
    if (hasCompressionSignature(m_header)) {
        m_isCompressed = true;
        m_source = createDecompressingSource(std::move(m_source), m_header);
        m_header = readSignatureBytes(*m_source);
    }
}

InputFile::~InputFile() = default;

QByteArray InputFile::readChunk()
{
    return m_header.isEmpty() ? m_source->readChunk() : std::exchange(m_header, {});
}

double InputFile::getFractionRead() const
{
    return m_source->getFractionRead();
}

void InputFile::rejectBinaryFormat() const
{
    for (const FormatSignature &signature : binarySignatures) {
        if (signature.offset < m_header.size() &&
            toStringView(m_header).substr(std::size_t(signature.offset)).starts_with(signature.bytes))
            throwUnsupportedFormat(signature.formatName);
    }
}

bool InputFile::isZip() const
{
    return m_header.startsWith("PK\x03\x04");
}

std::unique_ptr<ZipArchive> InputFile::openZip()
{
    if (!m_isPipe && !m_isCompressed)
        return std::make_unique<ZipArchive>(m_path);
    constexpr qsizetype maxBufferedBytes = qsizetype(1) << 30;
    auto buffer = std::make_unique<QBuffer>();
    for (QByteArray chunk; !(chunk = readChunk()).isEmpty();) {
        if (buffer->buffer().append(chunk).size() > maxBufferedBytes)
            throw Error(Tr::tr("is over the limit of 1 GiB for an archive in a pipe or a compressed file"));
    }
    return std::make_unique<ZipArchive>(std::move(buffer));
}

} // namespace catscope
