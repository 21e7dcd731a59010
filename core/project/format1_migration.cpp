#include "core/project/format1_migration.h"

#include "core/base/json.h"
#include "core/project/annotators.h"
#include "core/project/format1_log.h"
#include "core/project/schema.h"
#include "core/project/suggestion_store.h"

#include <QCborMap>

namespace catscope {
namespace {

/// The second annotator that the import batch `batchId` held becomes a layer of its own.
AnnotatorId toMigratedAnnotatorId(qint64 batchId)
{
    return firstAnnotatorId + batchId;
}

class Format1Migration {
public:
    Format1Migration(const Database &source, const Project &target) : m_source(source), m_target(target) {}

    void run()
    {
        readLog();
        migrateDocuments();
        m_log.markPropagatedDecisions();
        qint64 nextDecisionId = std::max(readLastUsedId("decisions"), findLastDecisionId()) + 1;
        m_log.separateAdjudicatedDecisions(nextDecisionId);
        reserveRowIds(getTargetDatabase(), m_tables.decisions, nextDecisionId - 1);
        for (const auto &entry : m_log.decisions)
            storeRow(convertRow("decisions", entry.second));
        for (const QString &table : QStringList{"settings", "imports", "relations", "settled"})
            forEachSourceRow(table, [&](const QJsonObject &row) { storeRow(convertRow(table, row)); });
        if (m_areDecisionsIntact)
            forEachSourceRow("finished", [this](const QJsonObject &row) { storeRow(convertRow("finished", row)); });
        migrateSecondAnnotators();
        migrateLog();
        migrateVersions();
        // Ids that only the undo log refers to must not be assigned again.
        reserveRowIds(getTargetDatabase(), m_tables.relations, readLastUsedId("relations"));
        reserveRowIds(getTargetDatabase(), m_tables.batches, readLastUsedId("batches"));
        reserveRowIds(getTargetDatabase(), m_tables.annotators, toMigratedAnnotatorId(readLastUsedId("batches")));
        reserveRowIds(getTargetDatabase(), m_tables.adjudications, m_adjudicationIds.size());
        for (const TableSchema *table : {&m_tables.documents, &m_tables.completions})
            reserveRowIds(getTargetDatabase(), *table, readLastUsedId("notes"));
        for (const DocumentId id : m_target.listReviewedDocumentIds())
            m_target.updateDocumentCounts(id);
    }

private:
    const Database &getTargetDatabase() const { return m_target.getDatabase(); }
    bool toleratesDamage() const { return m_source.getConnectionInfo().toleratesDamage; }
    void storeRow(const StoredRow &row) const { replaceRow(getTargetDatabase(), row); }

    /// The first result column is the rowid, followed by `columns`. Returns false if damaged rows were skipped.
    bool scanSource(const QString &table, const QString &columns,
                    const std::function<void(const ResultRow &)> &callback) const
    {
        if (toleratesDamage())
            return scanReadableRows(m_source, table, columns, callback);
        m_source.forEachRow(u"SELECT rowid, %1 FROM %2 ORDER BY rowid"_s.arg(columns, table), {}, callback);
        return true;
    }

    bool forEachSourceRow(const QString &table, const std::function<void(const QJsonObject &)> &callback) const
    {
        return scanSource(table, "*", [&callback](const ResultRow &row) { callback(row.toJson()); });
    }

    qint64 readLastUsedId(const QString &table) const
    {
        qint64 lastId = 0;
        scanSource("sqlite_sequence", "name, seq", [&](const ResultRow &row) {
            if (row[1].toString() == table)
                lastId = std::clamp<qint64>(row[2].toLongLong(), 0, maxRowId);
        });
        return lastId;
    }

    qint64 findLastDecisionId() const
    {
        return m_log.decisions.empty() ? 0 : std::min<qint64>(m_log.decisions.rbegin()->first, maxRowId);
    }

    void readLog()
    {
        m_areDecisionsIntact = forEachSourceRow(
            "decisions", [this](const QJsonObject &row) { m_log.decisions[row["id"].toInteger()] = row; });
        forEachSourceRow("history",
                         [this](const QJsonObject &row) { m_log.actions[row["id"].toInteger()].entry = row; });
        scanSource("changes", "action, in_table, before, after", [this](const ResultRow &row) {
            if (const auto action = m_log.actions.find(row[1].toLongLong()); action != m_log.actions.end())
                action->second.changes.push_back({row[2].toString(), parseJsonCell(row[3]), parseJsonCell(row[4])});
        });
        const QString user =
            m_log.actions.empty() ? QString() : m_log.actions.rbegin()->second.entry.value("user").toString();
        m_target.setUser(user);
        m_annotatorNames[0] = user;
    }

    void migrateDocuments()
    {
        std::map<DocumentId, QJsonObject> documents;
        forEachSourceRow("notes", [&documents](const QJsonObject &row) { documents[row["id"].toInteger()] = row; });
        std::set<qint64> batchIds;
        scanSource("texts", "utf8, extra", [&](const ResultRow &row) {
            const auto document = documents.find(row[0].toLongLong());
            const QByteArray text = row[1].toByteArray();
            if (document == documents.end() ||
                document->second.value("text_hash").toInteger() != computeTextHash(toStringView(text)))
                return;
            const QJsonObject values = documents.extract(document).mapped();
            storeRow(StoredRow::fromJson(m_tables.documents, values));
            storeRow(StoredRow(m_tables.texts, {{"id", row[0]}, {"utf8", text}, {"extra", row[2]}}));
            batchIds.insert(values["batch"].toInteger());
            if (!toleratesDamage())
                migrateSuggestions(values["id"].toInteger(), values["suggested_with"].toString());
        });
        if (!documents.empty() && !toleratesDamage())
            m_source.throwDamaged(Tr::tr("a document’s text is missing or does not match its hash"));
        for (const qint64 batchId : batchIds)
            storeRow(StoredRow(m_tables.batches, {{"id", batchId}}));
    }

    void migrateSuggestions(DocumentId id, const QString &cacheKey) const
    {
        std::vector<Suggestion> suggestions;
        m_source.forEachRow(
            uR"(SELECT start, "end", cui, score, margin FROM suggestions WHERE note = ?)"_s, {id},
            [&suggestions](const ResultRow &row) {
                suggestions.push_back(
                    {{row[0].toInt(), row[1].toInt()}, row[2].toString(), row[3].toDouble(), row[4].toDouble()});
            });
        if (suggestions.empty() && cacheKey.isEmpty())
            return;
        replaceStoredSuggestions(getTargetDatabase(), id, suggestions, cacheKey);
        m_target.updateDocumentCounts(id);
    }

    /// Converts a row of a logged table. The same id gives the same new id, in the table and in the undo log.
    StoredRow convertRow(const QString &table, QJsonObject row)
    {
        row["document"] = row.value("note");
        row["annotator"] = row.value("annotator").toInteger(firstAnnotatorId);
        if (table == "settings")
            return convertSetting(row);
        if (table == "imports")
            return convertImport(row);
        if (table == "settled")
            return convertAdjudication(row.value("id").toString());
        if (table == "finished")
            return StoredRow::fromJson(m_tables.completions, row);
        return StoredRow::fromJson(table == "relations" ? m_tables.relations : m_tables.decisions, row);
    }

    StoredRow convertSetting(const QJsonObject &row)
    {
        const QString verdictPrefix = u"relation_verdict:"_s;
        const QString id = row["id"].toString();
        QJsonObject value = parseJsonCell(row["value"].toVariant());
        if (id.startsWith(verdictPrefix)) {
            value["id"] = id.sliced(verdictPrefix.size());
            return StoredRow::fromJson(m_tables.relationVerdicts, value);
        }
        if (id == "project") {
            ProjectSettings settings = ProjectSettings::fromJson(value);
            ModelReference &model = settings.model;
            if (!m_fingerprints.contains(model.fingerprint))
                m_fingerprints[model.fingerprint] = migrateFormat1Fingerprint(m_target, model);
            model.version = m_fingerprints.value(model.version, model.version);
            model.fingerprint = m_fingerprints.value(model.fingerprint);
            value = settings.toJson();
        }
        return StoredRow(m_tables.settings, {{"id", id}, {"value", value}});
    }

    StoredRow convertImport(const QJsonObject &row)
    {
        const qint64 batchId = row["id"].toInteger();
        if (!row["peer"].isString())
            return StoredRow(m_tables.imports, {{"id", batchId}});
        if (!m_annotatorNames.contains(batchId)) {
            const QString name = makeAnnotatorNameUnique(row["peer"].toString(), m_annotatorNames.values());
            m_annotatorNames.insert(batchId, name);
        }
        return StoredRow(m_tables.annotators,
                         {{"id", toMigratedAnnotatorId(batchId)}, {"name", m_annotatorNames[batchId]}});
    }

    StoredRow convertAdjudication(const QString &key)
    {
        const qint64 id = m_adjudicationIds.value(key, m_adjudicationIds.size() + 1);
        m_adjudicationIds.insert(key, id);
        const DocumentLocation location = parseFormat1AdjudicationKey(key);
        return StoredRow(m_tables.adjudications, {{"id", id},
                                                  {"document", location.documentId},
                                                  {"start", location.span.start},
                                                  {"end", location.span.end}});
    }

    /// Format 1 did not store whether the second annotator had completed a document, so none is complete.
    void migrateSecondAnnotators()
    {
        // The work of an annotator whose import was undone is kept only while that can be redone.
        std::set<qint64> batchIds(m_annotatorNames.keyBegin(), m_annotatorNames.keyEnd());
        for (const auto &[id, action] : m_log.actions) {
            if (action.getState() == ActionState::Undone && !action.changes.empty() &&
                action.changes.front().table == "imports")
                batchIds.insert(action.changes.front().getRow()["id"].toInteger());
        }
        scanSource("peer_notes", "batch, decisions", [&](const ResultRow &row) {
            if (!batchIds.contains(row[1].toLongLong()))
                return;
            for (const QJsonValue &value : QJsonDocument::fromJson(row[2].toByteArray()).array()) {
                StoredRow decision = convertRow("decisions", value.toObject());
                decision.setValue("id", 0);
                decision.setValue("annotator", toMigratedAnnotatorId(row[1].toLongLong()));
                insertRow(getTargetDatabase(), decision);
            }
        });
    }

    void migrateLog()
    {
        for (const auto &[actionId, action] : m_log.actions) {
            QJsonObject entry = action.entry;
            entry["document"] = entry.value("note");
            storeRow(StoredRow::fromJson(m_tables.history, entry));
            for (const Format1Change &change : action.changes) {
                const auto convertState = [&](const QJsonObject &state) {
                    return state.isEmpty() ? state : convertRow(change.table, state).toJson();
                };
                insertRow(getTargetDatabase(),
                          StoredRow(m_tables.changes,
                                    {{"action", actionId},
                                     {"in_table", convertRow(change.table, change.getRow()).getTable().name},
                                     {"before", convertState(change.before)},
                                     {"after", convertState(change.after)}}));
            }
        }
    }

    void migrateVersions() const
    {
        scanSource("versions", "id, parent, pack, summary, user, time, changes", [this](const ResultRow &row) {
            const QString oldParentId = row[2].toString();
            const QString parentId = m_fingerprints.value(oldParentId, oldParentId);
            QByteArray delta = row[7].toByteArray();
            // The first version after the pack has the pack's fingerprint as its parent.
            if (parentId != oldParentId) {
                QCborMap content = QCborValue::fromCbor(delta).toMap();
                content.insert(u"parent"_s, parentId);
                delta = content.toCborValue().toCbor();
            }
            storeRow(StoredRow(m_tables.versions, {{"id", row[1]},
                                                   {"parent", parentId},
                                                   {"pack", m_fingerprints.value(row[3].toString(), row[3].toString())},
                                                   {"summary", row[4]},
                                                   {"user", row[5]},
                                                   {"time", row[6]}}));
            storeRow(StoredRow(m_tables.versionDeltas, {{"id", row[1]}, {"delta", delta}}));
        });
    }

    const ProjectTables &m_tables = getProjectTables();
    const Database &m_source;
    const Project &m_target;
    Format1Log m_log;
    bool m_areDecisionsIntact = true;
    QMap<qint64, QString> m_annotatorNames; ///< By import batch; 0 is the project's own annotator.
    QHash<QString, qint64> m_adjudicationIds;
    QHash<QString, QString> m_fingerprints; ///< The current fingerprint of each stored one.
};

} // namespace

void migrateFormat1(const Database &source, const Project &target)
{
    checkHasOnlyTables(source);
    const auto migrate = [&] {
        target.getDatabase().runTransaction([&] {
            createSchema(target.getDatabase());
            Format1Migration(source, target).run();
        });
    };
    // A failed read can end a transaction, so a damaged file is read without one.
    if (source.getConnectionInfo().toleratesDamage)
        migrate();
    else
        source.runReadTransaction(migrate);
}

} // namespace catscope
