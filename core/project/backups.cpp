#include "core/project/backups.h"

#include "core/io/output_file.h"
#include "core/project/schema.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimeZone>

#include <filesystem>

namespace catscope {
namespace {

const QString migrationBackupTag = u"format1"_s;

QDir getBackupDirectory(const QString &projectPath)
{
    const QFileInfo file(projectPath);
    return {(file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()) + ".backups"};
}

QDir createBackupDirectory(const QString &projectPath)
{
    const QDir directory = getBackupDirectory(projectPath);
    if (!directory.exists() && !QDir().mkdir(directory.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Error(directory.path(), Tr::tr("cannot be created, so the project has no backups"));
    return directory;
}

QString formatBackupTime(const QDateTime &time)
{
    return time.toUTC().toString("yyyyMMdd-HHmmss-zzz");
}

QString createBackupPath(const QString &projectPath, const QString &tag)
{
    // The names must sort in order of creation, even if the clock has been set back.
    QDateTime time = QDateTime::currentDateTimeUtc();
    if (const std::vector<ProjectBackup> backups = listBackups(projectPath); !backups.empty())
        time = std::max(time, backups.front().time.addMSecs(1));
    return createBackupDirectory(projectPath).filePath(u"%1-%2.%3"_s.arg(formatBackupTime(time), tag, projectSuffix));
}

bool hasBackupTag(const ProjectBackup &backup, const QString &tag)
{
    return backup.path.endsWith(u"-%1.%2"_s.arg(tag, projectSuffix));
}

/// Every action, undo and redo appends a history entry, so the last id identifies the state of the decisions.
QString loadRevisionTag(const Project &project)
{
    return u"r%1"_s.arg(project.getDatabase().queryScalar("SELECT max(id) FROM history").toLongLong());
}

void rotateBackups(const QString &projectPath)
{
    constexpr int newestCount = 3;
    constexpr int earlierDayCount = 3;
    int keptCount = 0;
    QDate lastKeptDate;
    for (const ProjectBackup &backup : listBackups(projectPath)) {
        if (hasBackupTag(backup, migrationBackupTag))
            continue;
        if (keptCount < newestCount ||
            (keptCount < newestCount + earlierDayCount && backup.time.date() != lastKeptDate)) {
            ++keptCount;
            lastKeptDate = backup.time.date();
        } else {
            QFile::remove(backup.path);
        }
    }
}

void createBackup(const Project &project, const Progress &progress)
{
    const QString temporaryPath = createPartialFile(project.getPath());
    const auto removalGuard = qScopeGuard([&temporaryPath] { QFile::remove(temporaryPath); });
    // While the mutex is held no transaction is in progress, and the lock file excludes other writers.
    copyToPrivateFile(project.getPath(), temporaryPath, project.getConnectionInfo().mutex.get());
    QString revisionTag;
    {
        const Project copy(createStandInConnectionInfo(temporaryPath, project.getPath()));
        verifyProject(copy, progress);
        if (copy.getDatabase().queryScalar("PRAGMA integrity_check(1)").toString() != "ok")
            copy.getDatabase().throwDamaged(Tr::tr("SQLite’s integrity check failed"));
        revisionTag = loadRevisionTag(copy);
    }
    const QString backupPath = createBackupPath(project.getPath(), revisionTag);
    if (QFile file(temporaryPath); !file.rename(backupPath))
        throw Error(backupPath, Tr::tr("cannot be written (%1)").arg(file.errorString()));
    rotateBackups(project.getPath());
}

bool mayHoldBatches(const ProjectBackup &backup, const std::vector<qint64> &batchIds)
{
    try {
        const Database database(Database::createFileConnectionInfo(backup.path, true));
        checkHasOnlyTables(database);
        return std::ranges::any_of(batchIds, [&database](qint64 id) {
            return database.queryScalar("SELECT count(*) FROM batches WHERE id = ?", {id}).toBool();
        });
    } catch (const Error &) {
        return true;
    }
}

} // namespace

std::vector<ProjectBackup> listBackups(const QString &projectPath)
{
    static const QRegularExpression namePattern(R"(^(\d{8})-(\d{6}-\d{3})-\w+\.catscope$)");
    const QDir directory = getBackupDirectory(projectPath);
    std::vector<ProjectBackup> backups;
    for (const QString &name : directory.entryList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const QRegularExpressionMatch match = namePattern.match(name); match.hasMatch())
            backups.push_back({directory.filePath(name),
                               QDateTime(QDate::fromString(match.captured(1), "yyyyMMdd"),
                                         QTime::fromString(match.captured(2), "HHmmss-zzz"), QTimeZone::utc())});
    }
    return backups;
}

void verifyProject(const Project &project, const Progress &progress)
{
    const Database &database = project.getDatabase();
    const ProjectTables &tables = getProjectTables();
    checkSchema(database);
    const std::vector<const TableSchema *> allTables = tables.listAll();
    for (std::size_t index = 0; index < allTables.size(); ++index) {
        const TableSchema &table = *allTables[index];
        for (const qint64 scope : table.options.hasScopes ? listScopes(database, table) : std::set<qint64>()) {
            progress.createSubrange(0, 0.3).report(index, allTables.size());
            loadRows(database, table, scope);
        }
    }
    for (const StoredRow &version : loadRows(database, tables.versions))
        loadRow(database, tables.versionDeltas, version.getId());
    const std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    for (const DocumentSummary &summary : summaries) {
        progress.createSubrange(0.3, 1).report(&summary - summaries.data(), summaries.size());
        database.runReadTransaction([&] {
            loadRow(database, tables.texts, summary.id);
            project.loadSuggestions(summary.id);
        });
    }
}

bool createBackupIfChanged(const Project &project, const Progress &progress)
{
    const std::vector<ProjectBackup> backups = listBackups(project.getPath());
    if (!backups.empty() && hasBackupTag(backups.front(), loadRevisionTag(project)))
        return false;
    createBackup(project, progress);
    return true;
}

void updateBackups(const Project &project, const Progress &progress)
{
    if (!project.isInMemory() && !createBackupIfChanged(project, progress))
        verifyProject(project, progress);
}

void backUpBeforeMigration(const QString &projectPath)
{
    copyToPrivateFile(projectPath, createBackupPath(projectPath, migrationBackupTag));
}

void replaceBackupsWithBatches(const Project &project, const std::vector<qint64> &batchIds)
{
    std::vector<ProjectBackup> backups = listBackups(project.getPath());
    std::erase_if(backups, [&batchIds](const ProjectBackup &backup) { return !mayHoldBatches(backup, batchIds); });
    if (!backups.empty())
        createBackup(project, {});
    for (const ProjectBackup &backup : backups)
        QFile::remove(backup.path);
}

void setBackupsAside(const QString &projectPath)
{
    const QString path = getBackupDirectory(projectPath).path();
    if (QFileInfo::exists(path))
        QDir().rename(path, path + '-' + formatBackupTime(QDateTime::currentDateTimeUtc()));
}

void keepDamagedFile(const QString &projectPath)
{
    const QString copyPath =
        createBackupDirectory(projectPath).filePath("damaged-" + formatBackupTime(QDateTime::currentDateTimeUtc()));
    copyToPrivateFile(projectPath, copyPath);
    // SQLite would roll a remaining journal back into the file that replaces the project.
    if (QFile journal(QFileInfo(projectPath).canonicalFilePath() + "-journal");
        journal.exists() && !journal.rename(copyPath + "-journal"))
        throw Error(copyPath, Tr::tr("cannot be written (%1)").arg(journal.errorString()));
}

QString createPartialFile(const QString &projectPath)
{
    QDir directory = createBackupDirectory(projectPath);
    for (const QString &name : directory.entryList({"partial*"}, QDir::Files))
        directory.remove(name);
    const QString path = directory.filePath("partial");
    OutputFile(path).commit();
    return path;
}

void replaceProjectFile(const QString &projectPath, const QString &replacementPath)
{
    const QFileInfo project(projectPath);
    QFile::setPermissions(replacementPath, project.permissions());
    std::error_code error;
    std::filesystem::rename(QFileInfo(replacementPath).filesystemFilePath(), project.filesystemCanonicalFilePath(),
                            error);
    if (error)
        throw Error(projectPath, Tr::tr("cannot be written (%1)").arg(QString::fromLocal8Bit(error.message().c_str())));
}

void copyToPrivateFile(const QString &sourcePath, const QString &outputPath, std::recursive_mutex *mutex)
{
    OutputFile output(outputPath);
    {
        const auto lock = mutex ? std::unique_lock(*mutex) : std::unique_lock<std::recursive_mutex>();
        QFile source(sourcePath);
        if (source.open(QIODevice::ReadOnly)) {
            for (QByteArray chunk; !(chunk = source.read(1 << 22)).isEmpty();)
                output.write(chunk);
        }
        if (source.error() != QFile::NoError)
            throw Error(sourcePath, Tr::tr("cannot be read (%1)").arg(source.errorString()));
    }
    output.commit();
}

Database::ConnectionInfo createStandInConnectionInfo(const QString &filePath, const QString &projectPath)
{
    Database::ConnectionInfo connectionInfo = Database::createFileConnectionInfo(filePath);
    connectionInfo.path = QFileInfo(projectPath).absoluteFilePath();
    return connectionInfo;
}

} // namespace catscope
