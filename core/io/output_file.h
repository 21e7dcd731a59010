#pragma once

#include "core/io/staging_directory.h"

#include <QFileDevice>

#include <memory>
#include <optional>

namespace catscope {

/// A file that is written atomically by commit(). A newly created file is accessible to its owner only. The path "-"
/// means standard output.
class OutputFile {
public:
    explicit OutputFile(const QString &path);

    void write(QByteArrayView bytes);
    void commit();

private:
    void flushBuffer();

    QString m_path;
    std::optional<StagingDirectory> m_staging; ///< Unset for a stream, which is written without buffering.
    std::unique_ptr<QFileDevice> m_file;
    QByteArray m_buffer;
};

void writeFile(const QString &path, QByteArrayView bytes);
/// Creates a file inside a StagingDirectory, accessible to its owner only. Error messages contain only the cause.
void writeStagedFile(const QString &path, QByteArrayView bytes);

} // namespace catscope
