// Backups are owner-only copies of the project file in the directory PROJECT.backups. Each was verified when it was
// made.

#pragma once

#include "core/project/project.h"

#include <QDateTime>

namespace catscope {

struct ProjectBackup {
    QString path;
    QDateTime time;
};

/// Returns the backups of the project at `projectPath`, newest first.
std::vector<ProjectBackup> listBackups(const QString &projectPath);

/// Verifies the whole project, and makes a backup if it has changed since the last one. Throws ProjectDamagedError, and
/// then leaves the backups as they are. Does nothing for an in-memory project.
void updateBackups(const Project &project, const Progress &progress = {});
/// Like updateBackups(), but returns false without verifying if the project has not changed. Keeps the three newest
/// backups, and the newest of each of three earlier days.
bool createBackupIfChanged(const Project &project, const Progress &progress = {});
/// Reads every row and throws ProjectDamagedError if one is changed or missing.
void verifyProject(const Project &project, const Progress &progress = {});

/// Copies a project of an older format to a backup that rotation never deletes.
void backUpBeforeMigration(const QString &projectPath);
/// Makes a new backup, then deletes those that hold documents of the discarded import batches `batchIds`.
void replaceBackupsWithBatches(const Project &project, const std::vector<qint64> &batchIds);
/// Renames the backup directory that an earlier project at `projectPath` left, so that a new one does not inherit it.
void setBackupsAside(const QString &projectPath);
/// Keeps a copy of the project file and its journal in the backup directory, and removes the journal.
void keepDamagedFile(const QString &projectPath);

/// Creates an empty, owner-only file in the backup directory, and returns its path. Replaces the previous one.
QString createPartialFile(const QString &projectPath);
/// Atomically replaces the project file by the file at `replacementPath`, keeping the project's permissions.
void replaceProjectFile(const QString &projectPath, const QString &replacementPath);
/// Writes an owner-only copy and syncs it to disk. Holds `mutex`, if given, while it reads.
void copyToPrivateFile(const QString &sourcePath, const QString &outputPath, std::recursive_mutex *mutex = nullptr);
/// Connects to the file at `filePath` in place of the project at `projectPath`, which errors name.
Database::ConnectionInfo createStandInConnectionInfo(const QString &filePath, const QString &projectPath);

} // namespace catscope
