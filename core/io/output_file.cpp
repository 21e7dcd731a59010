#include "core/io/output_file.h"

#include <QFileInfo>
#include <QSaveFile>

namespace catscope {
namespace {

constexpr QFile::Permissions ownerOnlyPermissions = QFile::ReadOwner | QFile::WriteOwner;
constexpr QIODevice::OpenMode unbufferedWriteMode = QIODevice::WriteOnly | QIODevice::Unbuffered;

[[noreturn]] void throwWriteError(const QString &path, const QString &cause)
{
    throw Error(path, Tr::tr("cannot be written (%1)").arg(cause));
}

void writeAllBytes(QFileDevice &file, const QString &displayedPath, QByteArrayView bytes)
{
    // A partial write sets no error; the write that follows it fails with the cause.
    while (!bytes.isEmpty()) {
        const qint64 byteCount = file.write(bytes.data(), bytes.size());
        if (byteCount <= 0)
            throwWriteError(displayedPath, file.errorString());
        bytes = bytes.sliced(byteCount);
    }
}

} // namespace

OutputFile::OutputFile(const QString &path) : m_path(path)
{
    const QFileInfo fileInfo(path);
    if (path == "-" || (fileInfo.exists() && !fileInfo.isFile() && !fileInfo.isDir())) {
        auto stream = std::make_unique<QFile>(path);
        if (!(path == "-" ? stream->open(fileno(stdout), unbufferedWriteMode) : stream->open(unbufferedWriteMode)))
            throwWriteError(path, stream->errorString());
        m_file = std::move(stream);
        return;
    }
    if (fileInfo.isDir() || path.endsWith(u'/'))
        throwWriteError(path, Tr::tr("it is a folder"));
    if (fileInfo.exists() && !fileInfo.isWritable())
        throwWriteError(path, Tr::tr("it is read-only"));
    m_file = std::make_unique<QSaveFile>(m_staging.emplace(path).getContentPath());
    if (!m_file->open(unbufferedWriteMode))
        throwWriteError(path, m_file->errorString());
    m_file->setPermissions(fileInfo.exists() ? fileInfo.permissions() : ownerOnlyPermissions);
}

void OutputFile::write(QByteArrayView bytes)
{
    constexpr qsizetype maxBufferBytes = qsizetype(64) << 10;
    if (m_staging && m_buffer.size() + bytes.size() <= maxBufferBytes) {
        m_buffer.append(bytes);
        return;
    }
    flushBuffer();
    writeAllBytes(*m_file, m_path, bytes);
}

void OutputFile::flushBuffer()
{
    writeAllBytes(*m_file, m_path, m_buffer);
    m_buffer.truncate(0);
}

void OutputFile::commit()
{
    if (!m_staging)
        return;
    flushBuffer();
    if (!qobject_cast<QSaveFile *>(m_file.get())->commit()) // It synchronizes the content with the disk.
        throwWriteError(m_path, m_file->errorString());
    m_staging->commit();
    m_staging.reset();
}

void writeStagedFile(const QString &path, QByteArrayView bytes)
{
    QFile file(path);
    if (!file.open(unbufferedWriteMode | QIODevice::NewOnly, ownerOnlyPermissions))
        throwWriteError({}, file.errorString());
    writeAllBytes(file, {}, bytes);
}

void writeFile(const QString &path, QByteArrayView bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace catscope
