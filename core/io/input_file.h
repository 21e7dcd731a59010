#pragma once

#include "core/base/error.h"

#include <functional>
#include <memory>

namespace catscope {

/// The content is in a format that is recognized but cannot be read.
class UnsupportedFormatError : public Error {
public:
    using Error::Error;
};

[[noreturn]] void throwUnsupportedFormat(const QString &formatName);

/// The path without a compression suffix such as ".gz".
QString removeCompressionSuffix(const QString &path);
/// Returns the lowercase suffix that identifies the format: "csv" for "Notes.CSV.gz".
QString getFormatSuffix(const QString &path);
/// Whether `path` is "-" or names a pipe or device.
bool isPipePath(const QString &path);

class ByteSource;
class ZipArchive;

/// Streams the bytes of a file or pipe, and decompresses all streams of gzip, bzip2, xz and zstd data. The path "-"
/// means standard input. A pipe can be opened again from its start until 8 MiB of it have been read. Error messages
/// contain only the cause; callers add the path.
class InputFile {
public:
    /// `onInputWait` is called before a read from a pipe that has no data available.
    explicit InputFile(const QString &path, const std::function<void()> &onInputWait = {});
    ~InputFile();
    Q_DISABLE_COPY_MOVE(InputFile)

    const QString &getPath() const { return m_path; }
    bool isPipe() const { return m_isPipe; }
    /// Returns the next bytes, or an empty array at the end. Waits only if no byte is available.
    QByteArray readChunk();
    double getFractionRead() const;

    /// Throws UnsupportedFormatError if the content starts with the signature of a binary format. Like isZip() and
    /// openZip(), it must be called before readChunk().
    void rejectBinaryFormat() const;
    bool isZip() const;
    std::unique_ptr<ZipArchive> openZip();

private:
    QString m_path;
    bool m_isPipe = false;
    bool m_isCompressed = false;
    std::unique_ptr<ByteSource> m_source;
    QByteArray m_header;
};

} // namespace catscope
