#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <zip.h>

#include <span>

/// Compresses and decompresses zip members with ISA-L, which is several times faster than the zlib that libzip uses.
#if __has_include(<isal/igzip_lib.h>) // The header location in vcpkg.
#include <isal/crc.h>
#include <isal/igzip_lib.h>
#else
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#endif

namespace catscope {

[[noreturn]] void throwCorruptZipError(const char *cause);
/// Reads into `buffer` and returns the number of bytes read; 0 at the end of `file`.
std::size_t readZipChunk(zip_file_t *file, std::span<char> buffer);

class Inflater {
public:
    Inflater(zip_file_t *compressedFile, quint32 expectedCrc);

    /// Decompresses into `buffer` and returns the number of bytes written; 0 at the end of the stream, where the CRC is
    /// verified.
    std::size_t read(std::span<char> buffer);

private:
    zip_file_t *m_compressedFile;
    quint32 m_expectedCrc;
    std::unique_ptr<inflate_state> m_state = std::make_unique<inflate_state>();
    std::vector<char> m_input = std::vector<char>(1 << 18);
};

/// Creates a libzip source with `bytes` already deflated, so that libzip only copies it. Returns null on failure.
zip_source_t *createDeflatedSource(zip_t *archive, const QByteArray &bytes, const Progress &progress);

} // namespace catscope
