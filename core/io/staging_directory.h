#pragma once

#include "core/base/error.h"

#include <QLockFile>

#include <memory>

namespace catscope {

/// A private temporary directory beside an output, in which the output is written before it is renamed into place.
/// It is removed on destruction or, if the process is killed, by the next run of the program.
class StagingDirectory {
public:
    /// Throws an Error that names `outputPath`. For "-", the directory is in the system's temporary directory.
    explicit StagingDirectory(const QString &outputPath);
    ~StagingDirectory();
    Q_DISABLE_COPY_MOVE(StagingDirectory)

    /// Returns the path at which the caller creates the output, as a file or a directory.
    QString getContentPath() const;
    /// Renames the content to the output path atomically, replacing a file or an empty directory.
    void commit();

private:
    QString m_outputPath;
    QString m_resolvedOutputPath;
    QString m_path;
    QString m_registryEntryPath;
    std::unique_ptr<QLockFile> m_lock;
};

/// Removes the staging directories of processes that no longer run.
void removeAbandonedStagingDirectories();

} // namespace catscope
