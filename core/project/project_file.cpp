// The Project methods that create, open and close the file.

#include "core/io/staging_directory.h"
#include "core/project/backups.h"
#include "core/project/edit.h"
#include "core/project/embedded_pack.h"
#include "core/project/format1_migration.h"
#include "core/project/schema.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryFile>

namespace catscope {
namespace {

void checkProjectFileExists(const QString &path)
{
    if (!QFileInfo(path).isFile())
        throw Error(path, Tr::tr("there is no such file or folder"));
}

void migrateProjectFile(const QString &path)
{
    const QString temporaryPath = createPartialFile(path);
    const auto removalGuard = qScopeGuard([&temporaryPath] { QFile::remove(temporaryPath); });
    {
        const Database source(Database::createFileConnectionInfo(path, true));
        migrateFormat1(source, Project(createStandInConnectionInfo(temporaryPath, path)));
    }
    backUpBeforeMigration(path);
    replaceProjectFile(path, temporaryPath);
}

} // namespace

bool isProjectFile(const QString &path)
{
    return QFileInfo(path).suffix().toLower() == projectSuffix;
}

std::unique_ptr<QLockFile> lockProjectFile(const QString &path)
{
    checkProjectFileExists(path);
    const QFileInfo file(path);
    auto lock = std::make_unique<QLockFile>(file.canonicalFilePath() + ".lock");
    lock->setStaleLockTime(0); // A lock is stale only when its process has exited.
    if (lock->tryLock())
        return lock;
    qint64 processId = 0;
    QString host;
    QString program;
    if (lock->error() == QLockFile::LockFailedError && lock->getLockInfo(&processId, &host, &program)) {
        throw Error(path, Tr::tr("is already open in another Catscope, on %1. Close it there first. If that "
                                 "computer has crashed, delete %2")
                              .arg(host, file.fileName() + ".lock"));
    }
    throw Error(
        path,
        Tr::tr("cannot be opened for review: its folder is read-only or full. Copy the project to another folder"));
}

Project::Project(const Database::ConnectionInfo &connectionInfo, QString user)
    : m_database(connectionInfo), m_user(std::move(user))
{
}

Project::~Project()
{
    // Copying a larger project would delay closing noticeably; the periodic backups cover it.
    constexpr qint64 maxBytesForBackupOnClose = qint64(64) << 20;
    try {
        if (m_lock && QFileInfo::exists(getPath()) && QFileInfo(getPath()).size() <= maxBytesForBackupOnClose)
            createBackupIfChanged(*this);
    } catch (const std::exception &error) {
        qWarning("No backup was made on closing: %s", error.what());
    }
}

std::unique_ptr<Project> Project::createInMemory()
{
    auto project = std::make_unique<Project>(Database::createMemoryConnectionInfo());
    createSchema(project->getDatabase());
    return project;
}

void Project::create(const QString &path, const Database::ConnectionInfo *source)
{
    if (QFileInfo::exists(path))
        throw Error(path, Tr::tr("already exists, and may hold someone’s decisions; choose another name"));
    // The file is renamed to `path` only when complete. Temporary files are created with owner-only permissions.
    const StagingDirectory stagingDirectory(path);
    QTemporaryFile temporaryFile(stagingDirectory.getContentPath() + ".XXXXXX");
    if (!temporaryFile.open())
        throw Error(path, Tr::tr("cannot be written (%1)").arg(temporaryFile.errorString()));
    {
        const Database database(createStandInConnectionInfo(temporaryFile.fileName(), path));
        createSchema(database);
        if (source)
            copyProject(*source, database);
    }
    if (!temporaryFile.rename(path))
        throw Error(path, Tr::tr("cannot be written (%1)").arg(temporaryFile.errorString()));
    temporaryFile.setAutoRemove(false);
    setBackupsAside(path);
}

std::unique_ptr<Project> Project::connectForReading(const Database::ConnectionInfo &connectionInfo)
{
    auto project = std::make_unique<Project>(connectionInfo);
    if (readFormatVersion(project->getDatabase()) < projectFormatVersion) {
        auto migratedProject = std::make_unique<Project>(Database::createMemoryCopyConnectionInfo(connectionInfo.path));
        migrateFormat1(project->getDatabase(), *migratedProject);
        project = std::move(migratedProject);
    }
    project->getDatabase().execute("PRAGMA query_only = ON");
    checkSchema(project->getDatabase());
    project->reloadUser();
    return project;
}

std::unique_ptr<Project> Project::openForReading(const QString &path)
{
    checkProjectFileExists(path);
    const QString journalSuffix = u"-journal"_s;
    const QString canonicalPath = QFileInfo(path).canonicalFilePath();
    try {
        return connectForReading(Database::createFileConnectionInfo(path, true));
    } catch (const ReadOnlyProjectError &) {
        if (!QFileInfo::exists(canonicalPath + journalSuffix))
            throw Error(path, Tr::tr("cannot be read; check its permissions"));
    }
    // A crash interrupted a transaction. Rolling it back is a write, so it is done in a copy. The copy is on disk only
    // until it has been loaded into memory, and the next run deletes it if this one is killed before that.
    const StagingDirectory stagingDirectory(u"-"_s);
    const QString copyPath = stagingDirectory.getContentPath();
    for (const QString &suffix : {QString(), journalSuffix})
        copyToPrivateFile(canonicalPath + suffix, copyPath + suffix);
    const Database::ConnectionInfo copyInfo = createStandInConnectionInfo(copyPath, path);
    std::unique_ptr<Project> project = connectForReading(copyInfo);
    if (project->getConnectionInfo().uri != copyInfo.uri)
        return project; // It was migrated in memory.
    const Database memoryCopy(Database::createMemoryCopyConnectionInfo(path));
    createSchema(memoryCopy);
    copyProject(copyInfo, memoryCopy);
    project.reset();
    return connectForReading(memoryCopy.getConnectionInfo());
}

std::unique_ptr<Project> Project::open(const QString &path)
{
    checkProjectFileExists(path);
    const QFileInfo file(path);
    if (!file.isWritable() || !(file.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        throw Error(path, Tr::tr("is read-only, so no decision could be saved. Make it writable, or work on a copy"));
    auto lock = lockProjectFile(path);
    const int formatVersion = readFormatVersion(Database(Database::createFileConnectionInfo(path)));
    if (formatVersion < projectFormatVersion)
        migrateProjectFile(path);

    auto project = std::make_unique<Project>(Database::createFileConnectionInfo(path));
    checkSchema(project->getDatabase());
    project->reloadUser();
    project->discardOrphanedBatches();
    extractEmbeddedPack(*project);
    project->m_lock = std::move(lock);
    return project;
}

/// Deletes the batches whose import was interrupted, or was undone and can no longer be redone.
void Project::discardOrphanedBatches() const
{
    if (findNextRedo(*this))
        return;
    const std::set<qint64> importedBatchIds = loadImportedBatchIds();
    std::vector<qint64> orphanedBatchIds;
    for (const StoredRow &batch : loadRows(m_database, getProjectTables().batches)) {
        if (!importedBatchIds.contains(batch.getInteger("id")))
            orphanedBatchIds.push_back(batch.getInteger("id"));
    }
    for (const qint64 batchId : orphanedBatchIds)
        discardBatch(batchId);
    if (!orphanedBatchIds.empty())
        replaceBackupsWithBatches(*this, orphanedBatchIds);
}

void Project::discardBatch(qint64 batchId) const
{
    const ProjectTables &tables = getProjectTables();
    const QString documentIds = u"(SELECT id FROM documents WHERE batch = ?)"_s;
    m_database.runTransaction([&] {
        // Reading the rows first verifies their batch ids, so that damage cannot cause a deletion.
        const std::vector<StoredRow> documents = queryRows(m_database, tables.documents, "WHERE batch = ?", {batchId});
        for (const TableSchema *table : tables.listAll()) {
            if (table->options.scopeColumn != "document")
                continue;
            m_database.execute(u"DELETE FROM %1 WHERE document IN %2"_s.arg(table->name, documentIds), {batchId});
            m_database.execute("DELETE FROM digests WHERE table_name = ? AND scope IN " + documentIds,
                               {table->name, batchId});
        }
        m_database.execute("DELETE FROM suggestions WHERE document IN " + documentIds, {batchId});
        m_database.execute("DELETE FROM phrase_index WHERE document IN " + documentIds, {batchId});
        m_database.execute("DELETE FROM texts WHERE id IN " + documentIds, {batchId});
        for (const StoredRow &document : documents)
            deleteRow(m_database, document);
        deleteRow(m_database, loadRow(m_database, tables.batches, batchId));
    });
}

} // namespace catscope
