#include "core/io/byte_source.h"

#include <QFile>

#include <cerrno>
#include <map>
#include <mutex>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace catscope {
namespace {

[[noreturn]] void throwReadError(const QString &cause)
{
    throw Error(Tr::tr("cannot be read (%1)").arg(cause));
}

class FileSource final : public ByteSource {
public:
    explicit FileSource(const QString &path) : m_file(path)
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throwReadError(m_file.errorString());
        m_size = m_file.size();
    }

    QByteArray readChunk() override
    {
        QByteArray bytes = m_file.read(chunkBytes);
        if (m_file.error() != QFile::NoError)
            throwReadError(m_file.errorString());
        m_position += bytes.size();
        return bytes;
    }

    double getFractionRead() const override { return m_size == 0 ? 0 : double(m_position) / double(m_size); }

private:
    QFile m_file;
    qint64 m_size = 0;
    qint64 m_position = 0;
};

/// The state of one pipe. It lasts as long as the process, because consumed bytes cannot be returned to a pipe.
class SharedPipe {
public:
    static std::shared_ptr<SharedPipe> open(const QString &path)
    {
        static std::mutex mutex;
        static std::map<QString, std::shared_ptr<SharedPipe>> pipesByPath;
        const std::scoped_lock lock(mutex);
        std::shared_ptr<SharedPipe> &pipe = pipesByPath[path];
        if (!pipe)
            pipe = std::make_shared<SharedPipe>(path);
        return pipe;
    }

    explicit SharedPipe(const QString &path) : m_file(path)
    {
        if (!(path == u"-" ? m_file.open(fileno(stdin), QIODevice::ReadOnly) : m_file.open(QIODevice::ReadOnly)))
            throwReadError(m_file.errorString());
    }

    QByteArray readAt(qint64 position, const std::function<void()> &onInputWait)
    {
        constexpr qint64 maxRetainedBytes = qint64(8) << 20;
        const std::scoped_lock lock(m_mutex);
        if (position < m_retainedBytes.size())
            return m_retainedBytes.mid(position, ByteSource::chunkBytes);
        if (position != m_position)
            throw Error(Tr::tr("is a pipe, but this command reads it more than once; save it as a file first"));
        if (m_isAtEnd)
            return {};
        if (onInputWait && !hasAvailableBytes())
            onInputWait();
        QByteArray bytes = readAvailableBytes();
        m_isAtEnd = bytes.isEmpty();
        m_position += bytes.size();
        if (m_position <= maxRetainedBytes)
            m_retainedBytes += bytes;
        else
            m_retainedBytes = {};
        return bytes;
    }

private:
    bool hasAvailableBytes() const
    {
#ifdef Q_OS_WIN
        return false;
#else
        pollfd request{m_file.handle(), POLLIN, 0};
        return poll(&request, 1, 0) > 0;
#endif
    }

    /// QFile::read() would wait until the buffer is full.
    QByteArray readAvailableBytes() const
    {
        QByteArray bytes(ByteSource::chunkBytes, Qt::Uninitialized);
        qint64 byteCount = 0;
        do
            byteCount = ::read(m_file.handle(), bytes.data(), unsigned(bytes.size()));
        while (byteCount < 0 && errno == EINTR);
        if (byteCount < 0)
            throwReadError(qt_error_string(errno));
        bytes.truncate(byteCount);
        return bytes;
    }

    std::mutex m_mutex;
    QFile m_file;
    QByteArray m_retainedBytes;
    qint64 m_position = 0;
    bool m_isAtEnd = false;
};

class PipeSource final : public ByteSource {
public:
    PipeSource(const QString &path, const std::function<void()> &onInputWait)
        : m_pipe(SharedPipe::open(path)), m_onInputWait(onInputWait)
    {
    }

    QByteArray readChunk() override
    {
        QByteArray bytes = m_pipe->readAt(m_position, m_onInputWait);
        m_position += bytes.size();
        return bytes;
    }

private:
    std::shared_ptr<SharedPipe> m_pipe;
    std::function<void()> m_onInputWait;
    qint64 m_position = 0;
};

} // namespace

std::unique_ptr<ByteSource> createFileSource(const QString &path)
{
    return std::make_unique<FileSource>(path);
}

std::unique_ptr<ByteSource> createPipeSource(const QString &path, const std::function<void()> &onInputWait)
{
    return std::make_unique<PipeSource>(path, onInputWait);
}

} // namespace catscope
