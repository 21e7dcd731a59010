#include "core/io/zip_codec.h"

#include "core/base/huge_pages.h"

namespace catscope {
namespace {

struct DeflatedMember {
    std::string compressedBytes;
    std::size_t position = 0;
    zip_stat_t stat{};
};

void deflateMember(DeflatedMember &result, const QByteArray &bytes, const Progress &progress)
{
    const auto stream = std::make_unique<isal_zstream>();
    std::vector<std::uint8_t> workspace(ISAL_DEF_LVL1_DEFAULT);
    std::string chunk(std::min(std::size_t(bytes.size()) + 1024, std::size_t(1) << 20), '\0');
    isal_deflate_init(stream.get());
    stream->level = 1;
    stream->level_buf = workspace.data();
    stream->level_buf_size = std::uint32_t(workspace.size());
    result.compressedBytes.reserve(std::size_t(bytes.size()));
    adviseHugePages(result.compressedBytes.data(), result.compressedBytes.capacity());
    for (qsizetype bytesConsumed = 0; stream->internal_state.state != ZSTATE_END; progress.throwIfCanceled()) {
        if (stream->avail_in == 0) {
            stream->next_in = reinterpret_cast<std::uint8_t *>(const_cast<char *>(bytes.constData() + bytesConsumed));
            stream->avail_in = std::uint32_t(std::min(bytes.size() - bytesConsumed, qsizetype(1) << 22));
            result.stat.crc = crc32_gzip_refl(result.stat.crc, stream->next_in, stream->avail_in);
            bytesConsumed += stream->avail_in;
            stream->end_of_stream = bytesConsumed == bytes.size() ? 1 : 0;
        }
        stream->next_out = reinterpret_cast<std::uint8_t *>(chunk.data());
        stream->avail_out = std::uint32_t(chunk.size());
        if (isal_deflate(stream.get()) != COMP_OK)
            throw Error(Tr::tr("cannot be written (%1)").arg("compression failed"));
        result.compressedBytes.append(chunk, 0, chunk.size() - stream->avail_out);
    }
}

zip_int64_t handleZipSourceCommand(void *state, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
    auto *source = static_cast<DeflatedMember *>(state);
    switch (command) {
    case ZIP_SOURCE_OPEN:
    case ZIP_SOURCE_CLOSE: source->position = 0; return 0;
    case ZIP_SOURCE_READ: {
        const std::size_t bytesRead = source->compressedBytes.copy(static_cast<char *>(data), length, source->position);
        source->position += bytesRead;
        return zip_int64_t(bytesRead);
    }
    case ZIP_SOURCE_STAT: *static_cast<zip_stat_t *>(data) = source->stat; return sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR: std::fill_n(static_cast<int *>(data), 2, 0); return 2 * sizeof(int);
    case ZIP_SOURCE_FREE: delete source; return 0;
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
    default: return -1;
    }
}

} // namespace

void throwCorruptZipError(const char *cause)
{
    throw Error(Tr::tr("is damaged (%1)").arg(QString::fromLocal8Bit(cause)));
}

std::size_t readZipChunk(zip_file_t *file, std::span<char> buffer)
{
    const zip_int64_t bytesRead = zip_fread(file, buffer.data(), buffer.size());
    if (bytesRead < 0)
        throwCorruptZipError(zip_file_strerror(file));
    return std::size_t(bytesRead);
}

Inflater::Inflater(zip_file_t *compressedFile, quint32 expectedCrc)
    : m_compressedFile(compressedFile), m_expectedCrc(expectedCrc)
{
    isal_inflate_init(m_state.get());
    m_state->crc_flag = ISAL_GZIP_NO_HDR;
}

std::size_t Inflater::read(std::span<char> buffer)
{
    inflate_state &state = *m_state;
    const auto getStreamState = [&state] { return std::tuple(state.avail_in, state.avail_out, state.block_state); };
    state.next_out = reinterpret_cast<std::uint8_t *>(buffer.data());
    state.avail_out = std::uint32_t(buffer.size());
    while (state.avail_out > 0 && state.block_state != ISAL_BLOCK_FINISH) {
        if (state.avail_in == 0) {
            state.next_in = reinterpret_cast<std::uint8_t *>(m_input.data());
            state.avail_in = std::uint32_t(readZipChunk(m_compressedFile, m_input));
        }
        if (const auto previousState = getStreamState();
            isal_inflate(&state) != ISAL_DECOMP_OK || getStreamState() == previousState)
            throwCorruptZipError("invalid compressed data");
    }
    if (state.block_state == ISAL_BLOCK_FINISH && state.crc != m_expectedCrc)
        throwCorruptZipError("CRC error");
    return buffer.size() - state.avail_out;
}

zip_source_t *createDeflatedSource(zip_t *archive, const QByteArray &bytes, const Progress &progress)
{
    auto deflated = std::make_unique<DeflatedMember>();
    deflateMember(*deflated, bytes, progress);
    zip_stat_t &stat = deflated->stat;
    stat.valid = ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC;
    stat.size = zip_uint64_t(bytes.size());
    stat.comp_size = deflated->compressedBytes.size();
    stat.comp_method = ZIP_CM_DEFLATE;
    zip_source_t *source = zip_source_function(archive, handleZipSourceCommand, deflated.get());
    if (source)
        std::ignore = deflated.release(); // The source frees it.
    return source;
}

} // namespace catscope
