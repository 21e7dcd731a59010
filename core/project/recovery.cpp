#include "core/project/recovery.h"

#include "core/project/annotators.h"
#include "core/project/embedded_pack.h"
#include "core/project/format1_migration.h"
#include "core/project/schema.h"

#include <QLockFile>

namespace catscope {
namespace {

/// Returns the result of `read`, or `std::nullopt` if the database fails.
template <typename Read>
auto tryRead(const Read &read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const Error &) {
        return std::nullopt;
    }
}

/// Copies the intact rows of a damaged project into a new one, and repairs the references between them.
class RowRecovery {
public:
    RowRecovery(const Database &source, const Project &target, Progress progress)
        : m_source(source), m_target(target), m_progress(std::move(progress))
    {
    }

    RecoveryReport run()
    {
        for (const TableSchema *table :
             {&m_tables.settings, &m_tables.imports, &m_tables.annotators, &m_tables.activeAnnotator,
              &m_tables.relationVerdicts, &m_tables.phraseDecisions, &m_tables.patientDecisions,
              &m_tables.versionDeltas})
            copyRows(*table);
        recoverDocuments();
        recoverReviews();
        recoverVersions();
        recoverHistory();
        for (const DocumentId id : m_target.listReviewedDocumentIds())
            m_target.updateDocumentCounts(id);
        m_report.areSettingsLost = m_target.loadSettingsValue("project").isEmpty() && !isScopeIntact(m_tables.settings);
        return m_report;
    }

private:
    const Database &getTargetDatabase() const { return m_target.getDatabase(); }

    /// `prepareRow` may change a row, and returns false to drop it.
    void copyRows(const TableSchema &table, const std::function<bool(StoredRow &)> &prepareRow = {}) const
    {
        scanReadableRows(m_source, table.name, table.selectColumns, [&](const ResultRow &result) {
            m_progress.throwIfCanceled();
            if (std::optional<StoredRow> row = decodeRow(table, result, 1); row && (!prepareRow || prepareRow(*row)))
                replaceRow(getTargetDatabase(), *row);
        });
    }

    bool isScopeIntact(const TableSchema &table, qint64 scope = 0) const
    {
        return tryRead([&] { return loadScopeDigest(m_source, table, scope); }) ==
               loadScopeDigest(getTargetDatabase(), table, scope);
    }

    qint64 countLostRows(const TableSchema &table) const
    {
        const qint64 expectedCount = tryRead([&] { return countExpectedRows(m_source, table); }).value_or(0);
        const qint64 recoveredCount = countExpectedRows(getTargetDatabase(), table);
        return std::max(expectedCount, recoveredCount) - recoveredCount;
    }

    void recoverDocuments()
    {
        std::set<DocumentId> textIds;
        copyRows(m_tables.texts, [&](const StoredRow &text) { return textIds.insert(text.getInteger("id")).second; });
        const bool areImportsIntact = isScopeIntact(m_tables.imports);
        std::set<qint64> batchIds;
        copyRows(m_tables.documents, [&](StoredRow &document) {
            if (!textIds.contains(document.getInteger("id")))
                return false;
            for (const TableSchema::Field &field : m_tables.documents.fields) {
                if (field.isDerived)
                    document.setValue(field.name, {});
            }
            m_documentIds.insert(document.getInteger("id"));
            batchIds.insert(document.getInteger("batch"));
            return true;
        });
        for (const StoredRow &import : loadRows(getTargetDatabase(), m_tables.imports))
            batchIds.insert(import.getInteger("id"));
        for (const qint64 batchId : batchIds) {
            insertRow(getTargetDatabase(), StoredRow(m_tables.batches, {{"id", batchId}}));
            // Without its import row, a batch would be deleted on opening.
            if (!areImportsIntact)
                replaceRow(getTargetDatabase(), StoredRow(m_tables.imports, {{"id", batchId}}));
        }
        std::erase_if(textIds, [this](DocumentId id) { return m_documentIds.contains(id); });
        addDocumentsForTexts(textIds);
        m_report.documentCount = std::ssize(m_documentIds);
        m_report.lostDocumentCount = countLostRows(m_tables.documents);
    }

    /// Gives a new document row to each text that has lost its own, so that the text and its decisions are kept.
    void addDocumentsForTexts(const std::set<DocumentId> &textIds)
    {
        if (textIds.empty())
            return;
        const qint64 batchId = insertRow(getTargetDatabase(), StoredRow(m_tables.batches));
        insertRow(getTargetDatabase(), StoredRow(m_tables.imports, {{"id", batchId}}));
        for (const DocumentId id : textIds) {
            insertRow(getTargetDatabase(),
                      StoredRow(m_tables.documents, {{"id", id},
                                                     {"batch", batchId},
                                                     {"name", Tr::tr("Recovered document %1").arg(id)},
                                                     {"text_hash", computeTextHash(m_target.loadText(id))}}));
            m_documentIds.insert(id);
        }
        m_report.renamedDocumentCount = std::ssize(textIds);
    }

    void recoverReviews()
    {
        const bool areAnnotatorsIntact = isScopeIntact(m_tables.annotators);
        std::set<AnnotatorId> annotatorIds{m_target.loadActiveAnnotatorId()};
        const auto hasDocument = [this](const StoredRow &row) { return m_documentIds.contains(row.getScope()); };
        copyRows(m_tables.decisions, [&](const StoredRow &decision) {
            if (!areAnnotatorsIntact)
                annotatorIds.insert(decision.getInteger("annotator"));
            return hasDocument(decision);
        });
        for (const TableSchema *table : {&m_tables.relations, &m_tables.adjudications, &m_tables.sampleMembers})
            copyRows(*table, hasDocument);
        // In a complete document, a lost decision would count as a span without a mention.
        std::set<DocumentId> reopenedIds;
        copyRows(m_tables.completions, [&](const StoredRow &completion) {
            if (hasDocument(completion) && !isScopeIntact(m_tables.decisions, completion.getScope()))
                reopenedIds.insert(completion.getScope());
            return hasDocument(completion) && !reopenedIds.contains(completion.getScope());
        });
        for (const AnnotatorId id : annotatorIds) {
            if (id != adjudicatedLayerId && !findRow(getTargetDatabase(), m_tables.annotators, id))
                insertRow(getTargetDatabase(),
                          StoredRow(m_tables.annotators, {{"id", id}, {"name", Tr::tr("Annotator %1").arg(id)}}));
        }
        // Relations and hidden layers may refer to ids whose rows are lost, which must not be assigned again.
        const auto reserveIds = [this](const TableSchema &table, const QString &sql) {
            reserveRowIds(getTargetDatabase(), table, getTargetDatabase().queryScalar(sql).toLongLong());
        };
        reserveIds(m_tables.decisions, "SELECT max(max(from_decision, to_decision)) FROM relations");
        reserveIds(
            m_tables.annotators,
            "SELECT max(annotator) FROM (SELECT annotator FROM decisions UNION SELECT annotator FROM completions "
            "UNION SELECT annotator FROM patient_decisions)");
        m_report.decisionCount = countExpectedRows(getTargetDatabase(), m_tables.decisions);
        m_report.lostDecisionCount = countLostRows(m_tables.decisions);
        m_report.reopenedDocumentCount = std::ssize(reopenedIds);
    }

    /// Keeps the versions whose whole chain of deltas is intact. A parent is stored before its children.
    void recoverVersions()
    {
        QSet<QString> keptIds;
        copyRows(m_tables.versions, [&](const StoredRow &version) {
            const QString parentId = version.getString("parent");
            if ((parentId != version.getString("pack") && !keptIds.contains(parentId)) ||
                !findRow(getTargetDatabase(), m_tables.versionDeltas, version.getId()))
                return false;
            keptIds.insert(version.getString("id"));
            return true;
        });
        getTargetDatabase().execute("DELETE FROM version_deltas WHERE id NOT IN (SELECT id FROM versions) AND id != ?",
                                    {embeddedPackId});
        ProjectSettings settings = m_target.loadSettings();
        m_report.isModelVersionLost =
            settings.model.version != settings.model.fingerprint && !keptIds.contains(settings.model.version);
        if (m_report.isModelVersionLost) {
            settings.model.version = settings.model.fingerprint;
            replaceRow(getTargetDatabase(),
                       StoredRow(m_tables.settings, {{"id", "project"}, {"value", settings.toJson()}}));
        }
    }

    void recoverHistory() const
    {
        copyRows(m_tables.history, [](StoredRow &entry) {
            const auto state = ActionState(entry.getInt("state"));
            const bool isUndone = state == ActionState::Undone || state == ActionState::Abandoned;
            entry.setValue("state", int(isUndone ? ActionState::Abandoned : ActionState::NotAnAction));
            return true;
        });
        m_target.reloadUser();
        addHistoryEntry(m_target, Tr::tr("Recovered the readable rows of the damaged project"),
                        ActionState::NotAnAction);
    }

    const ProjectTables &m_tables = getProjectTables();
    const Database &m_source;
    const Project &m_target;
    Progress m_progress;
    std::set<DocumentId> m_documentIds;
    RecoveryReport m_report;
};

RecoveryReport recoverIntoFile(const QString &projectPath, const QString &outputPath, const Progress &progress)
{
    Database::ConnectionInfo connectionInfo = Database::createFileConnectionInfo(projectPath);
    connectionInfo.toleratesDamage = true;
    const Database source(connectionInfo);
    checkHasOnlyTables(source);
    std::optional<Project> migratedSource;
    // The table names are a safer sign of the format than the header, which may be the damaged part.
    if (source.queryScalar("SELECT count(*) FROM sqlite_master WHERE name = 'notes'").toBool()) {
        migratedSource.emplace(Database::createMemoryCopyConnectionInfo(projectPath));
        migrateFormat1(source, *migratedSource);
    }
    const Project target(createStandInConnectionInfo(outputPath, projectPath));
    createSchema(target.getDatabase());
    RecoveryReport report;
    target.getDatabase().runTransaction(
        [&] { report = RowRecovery(migratedSource ? migratedSource->getDatabase() : source, target, progress).run(); });
    return report;
}

} // namespace

void restoreBackup(const QString &projectPath, const QString &backupPath, const Progress &progress)
{
    const auto lock = lockProjectFile(projectPath);
    verifyProject(*Project::openForReading(backupPath), progress);
    const QString temporaryPath = createPartialFile(projectPath);
    copyToPrivateFile(backupPath, temporaryPath);
    keepDamagedFile(projectPath);
    replaceProjectFile(projectPath, temporaryPath);
}

RecoveryReport recoverReadableRows(const QString &projectPath, const Progress &progress)
{
    const auto lock = lockProjectFile(projectPath);
    const QString temporaryPath = createPartialFile(projectPath);
    const auto removalGuard = qScopeGuard([&temporaryPath] { QFile::remove(temporaryPath); });
    RecoveryReport report;
    try {
        report = recoverIntoFile(projectPath, temporaryPath, progress);
    } catch (const ProjectDamagedError &) {
        report = {};
    }
    if (report.documentCount == 0)
        throw Error(projectPath, Tr::tr("has no readable document; restore a backup instead"));
    keepDamagedFile(projectPath);
    replaceProjectFile(projectPath, temporaryPath);
    return report;
}

QString RecoveryReport::formatSummary() const
{
    QStringList sentences{
        Tr::tr("Documents recovered: %L1. Decisions recovered: %L2.").arg(documentCount).arg(decisionCount)};
    if (lostDocumentCount > 0 || lostDecisionCount > 0)
        sentences.append(
            Tr::tr("Documents lost: %L1. Decisions lost: %L2.").arg(lostDocumentCount).arg(lostDecisionCount));
    if (reopenedDocumentCount > 0)
        sentences.append(Tr::tr("Documents that are no longer finished, because they may have lost a decision: %L1.")
                             .arg(reopenedDocumentCount));
    if (renamedDocumentCount > 0)
        sentences.append(
            Tr::tr("Documents that have lost their name, patient id and date: %L1.").arg(renamedDocumentCount));
    if (areSettingsLost)
        sentences.append(Tr::tr("The settings are lost: open the model pack and set the filter and tasks again."));
    if (isModelVersionLost)
        sentences.append(Tr::tr("The current model version is lost, so the project uses its pack unchanged."));
    sentences.append(Tr::tr("Earlier actions can no longer be undone."));
    return sentences.join(' ');
}

} // namespace catscope
