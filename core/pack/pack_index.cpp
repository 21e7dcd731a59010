#include "core/pack/pack_index.h"

#include "core/io/data_directory.h"
#include <QCborArray>
#include <QCborMap>
#include <QDateTime>
#include <QDir>
#include <QTemporaryFile>

#include <QRegularExpression>
#include <future>

namespace catscope {
namespace {

// File layout: data blocks aligned to 64 bytes, a CBOR table of contents, an IndexTrailer.
constexpr int indexFormatVersion = 3;
constexpr qint64 indexBlockAlignment = 64;
/// Checksums are computed over chunks of this size, mapped one at a time to bound memory use.
constexpr qint64 checksumChunkSize = qint64(8) << 20;

struct IndexTrailer {
    qint64 contentsOffset = 0;
    quint64 contentsHash = 0;
};

/// Sums the hashes of every `chunkStride`-th chunk, starting at `firstChunk`.
std::optional<quint64> computeIndexChecksum(const QString &path, qint64 size, qint64 firstChunk, qint64 chunkStride)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() < size)
        return std::nullopt;
    quint64 sum = 0;
    for (qint64 start = firstChunk * checksumChunkSize; start < size; start += chunkStride * checksumChunkSize) {
        const qint64 length = std::min(checksumChunkSize, size - start);
        uchar *bytes = file.map(start, length);
        if (!bytes)
            return std::nullopt;
        sum += hashBytes({reinterpret_cast<const char *>(bytes), std::size_t(length)}, quint64(start));
        file.unmap(bytes);
    }
    return sum;
}

std::optional<quint64> computeIndexChecksum(const QString &path, qint64 size)
{
    auto oddSumFuture = std::async(size > 4 * checksumChunkSize ? std::launch::async : std::launch::deferred,
                                   [&] { return computeIndexChecksum(path, size, 1, 2); });
    const auto evenSum = computeIndexChecksum(path, size, 0, 2);
    const auto oddSum = oddSumFuture.get();
    return evenSum && oddSum ? std::optional(*evenSum + *oddSum) : std::nullopt;
}

QCborValue readTableOfContents(QFile &file, IndexTrailer &trailer)
{
    const qint64 end = file.size() - qint64(sizeof(IndexTrailer));
    if (end <= 0 || !file.seek(end) ||
        file.read(reinterpret_cast<char *>(&trailer), sizeof(IndexTrailer)) != sizeof(IndexTrailer))
        return {};
    constexpr qint64 maxContentsBytes = qint64(64) << 20;
    if (trailer.contentsOffset < 0 || trailer.contentsOffset > end || end - trailer.contentsOffset > maxContentsBytes ||
        !file.seek(trailer.contentsOffset))
        return {};
    const QByteArray contents = file.read(end - trailer.contentsOffset);
    return hashBytes(toStringView(contents)) == trailer.contentsHash ? QCborValue::fromCbor(contents) : QCborValue();
}

/// LRU eviction by access time. load() sets that time explicitly, because many file systems do not update it.
void evictIndexFiles(const QString &newestPath)
{
    // The directory may be shared with other programs.
    static const QRegularExpression indexFilePattern(R"(^[0-9a-f]{16}\.index(\.[A-Za-z0-9]{6})?$)");
    QFileInfoList files = QDir(getCacheDirectory()).entryInfoList(QDir::Files);
    files.removeIf([](const QFileInfo &file) { return !file.fileName().contains(indexFilePattern); });
    std::ranges::sort(files, std::greater(), [&newestPath](const QFileInfo &file) {
        return std::pair(file.filePath() == newestPath, file.lastRead());
    });
    qint64 totalBytes = 0;
    for (const QFileInfo &file : std::as_const(files)) {
        const bool isTemporary = file.suffix() != "index";
        totalBytes += isTemporary ? 0 : file.size();
        if (isTemporary ? file.lastModified().secsTo(QDateTime::currentDateTime()) > 3600
                        : totalBytes > PackIndex::getSizeLimit())
            QFile::remove(file.filePath());
    }
}

} // namespace

qint64 PackIndex::getSizeLimit()
{
    bool isSet = false;
    const int megabytes = qEnvironmentVariableIntValue("CATSCOPE_CACHE_LIMIT_MB", &isSet);
    return qint64(isSet ? megabytes : 16384) << 20;
}

// Tables are stored in their in-memory representation, so a file is valid only for one version and ABI.
PackIndex::PackIndex(const QByteArray &key)
    : m_key(QByteArray::number(indexFormatVersion) + ' ' + CATSCOPE_VERSION + ' ' + QSysInfo::buildAbi().toLatin1() +
            ' ' + key),
      m_path(getCacheDirectory() + '/' + hashToHex(hashBytes(toStringView(m_key))) + ".index")
{
}

std::optional<PackContent> PackIndex::load() const
{
    const auto file = std::make_shared<QFile>(m_path);
    IndexTrailer trailer;
    const QCborValue contents =
        getSizeLimit() > 0 && file->open(QIODevice::ReadOnly) ? readTableOfContents(*file, trailer) : QCborValue();
    if (contents["key"].toByteArray() != m_key ||
        computeIndexChecksum(m_path, trailer.contentsOffset) != quint64(contents["checksum"].toInteger()))
        return std::nullopt;
    const auto *mappedData = reinterpret_cast<const char *>(file->map(0, file->size()));
    if (!mappedData)
        return std::nullopt;
    file->setFileTime(QDateTime::currentDateTime(), QFile::FileAccessTime);

    PackContent content;
    ModelTables &tables = *content.tables;
    tables.mapping = file;
    tables.dimensionCount = std::size_t(contents["dimensions"].toInteger());
    for (const QCborValue &ontology : contents["ontologies"].toArray())
        tables.ontologies.append(ontology.toString());
    tables.mappedCodes.resize(std::size_t(tables.ontologies.size()));
    const QCborArray blocks = contents["blocks"].toArray();
    qsizetype nextBlockIndex = 0;
    const auto readNextBlock = [&] {
        const QCborValue block = blocks.at(nextBlockIndex++);
        return std::string_view(mappedData + block[0].toInteger(), std::size_t(block[1].toInteger()));
    };
    tables.forEachArray([&]<typename T>(FlatArray<T> &array) {
        const std::string_view bytes = readNextBlock();
        array.setView({reinterpret_cast<const T *>(bytes.data()), bytes.size() / sizeof(T)});
    });
    for (const QCborValue &member : contents["parts"].toArray()) {
        const std::string_view bytes = readNextBlock();
        content.runtimeFiles.put(member.toString(), QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())));
    }
    for (const QCborValue &type : contents["types"].toArray())
        content.types.push_back(
            {type[0].toByteArray().toStdString(), type[1].toByteArray().toStdString(), ConceptId(type[2].toInteger())});
    content.fingerprint = contents["fingerprint"].toString();
    content.hasWordDimensionMismatch = contents["unfit_words"].toBool();
    return content;
}

void PackIndex::store(const PackContent &content) const
{
    std::vector<std::string_view> blocks;
    content.tables->forEachArray([&]<typename T>(FlatArray<T> &array) {
        blocks.emplace_back(reinterpret_cast<const char *>(array.data()), array.size() * sizeof(T));
    });
    QByteArrayList memberContents;
    for (const QString &member : content.runtimeFiles.listMembers())
        blocks.push_back(toStringView(memberContents.emplace_back(content.runtimeFiles.read(member))));
    qint64 totalBytes = 0;
    QCborArray blockRanges;
    for (const std::string_view block : blocks) {
        blockRanges.append(QCborArray{totalBytes, qint64(block.size())});
        totalBytes += (qint64(block.size()) + indexBlockAlignment) / indexBlockAlignment * indexBlockAlignment;
    }
    QTemporaryFile temporaryFile(m_path + ".XXXXXX");
    if (totalBytes > getSizeLimit() || !QDir().mkpath(getCacheDirectory()) || !temporaryFile.open())
        return;
    for (const std::string_view block : blocks) {
        temporaryFile.write(block.empty() ? "" : block.data(), qint64(block.size()));
        temporaryFile.write(QByteArray(indexBlockAlignment - qsizetype(block.size()) % indexBlockAlignment, '\0'));
    }
    const auto sum = temporaryFile.flush() && temporaryFile.size() == totalBytes
                         ? computeIndexChecksum(temporaryFile.fileName(), totalBytes)
                         : std::nullopt;
    if (!sum)
        return;

    QCborArray types;
    for (const SemanticType &type : content.types)
        types.append(
            QCborArray{QByteArray::fromStdString(type.id), QByteArray::fromStdString(type.name), qint64(type.entryId)});
    const QByteArray contents = QCborMap{{"key", m_key},
                                         {"checksum", qint64(*sum)},
                                         {"blocks", blockRanges},
                                         {"dimensions", qint64(content.tables->dimensionCount)},
                                         {"ontologies", QCborArray::fromStringList(content.tables->ontologies)},
                                         {"parts", QCborArray::fromStringList(content.runtimeFiles.listMembers())},
                                         {"types", types},
                                         {"fingerprint", content.fingerprint},
                                         {"unfit_words", content.hasWordDimensionMismatch}}
                                    .toCborValue()
                                    .toCbor();
    const IndexTrailer trailer{totalBytes, hashBytes(toStringView(contents))};
    temporaryFile.write(contents + QByteArray(reinterpret_cast<const char *>(&trailer), sizeof(IndexTrailer)));
    // A process that has the old file mapped can keep using its mapping.
    QFile::remove(m_path);
    if (temporaryFile.flush() && temporaryFile.rename(m_path))
        temporaryFile.setAutoRemove(false);
    evictIndexFiles(m_path);
}

} // namespace catscope
