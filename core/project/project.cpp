// The Project methods that read its content.

#include "core/project/project.h"

#include "core/corpus/pubtator.h"
#include "core/project/phrase_rules.h"
#include "core/project/schema.h"
#include "core/text/unicode.h"

#include <QDateTime>

namespace catscope {
namespace {

DocumentSummary summaryFromRow(const StoredRow &row)
{
    return {row.getInteger("id"),
            row.getString("name"),
            row.getInt("open_count"),
            row.getInt("decided_count"),
            row.getInteger("is_complete") != 0,
            row.getString("patient_id"),
            row.getString("date"),
            row.getInteger("text_hash")};
}

std::string textFromRow(const Database &database, const StoredRow &row)
{
    const QByteArray bytes = row.getBytes("utf8");
    if (!bytes.isValidUtf8())
        database.throwDamaged(Tr::tr("a text is not valid UTF-8"));
    return bytes.toStdString();
}

} // namespace

QString getCurrentTimestamp()
{
    return QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd HH:mm:ss.zzz'000+00:00'");
}

AnnotatorId Project::loadActiveAnnotatorId() const
{
    const std::vector<StoredRow> rows = loadRows(m_database, getProjectTables().activeAnnotator);
    return rows.empty() ? firstAnnotatorId : rows.front().getInteger("annotator");
}

void Project::reloadUser() const
{
    m_user = loadRow(m_database, getProjectTables().annotators, loadActiveAnnotatorId()).getString("name");
}

void Project::setUser(const QString &user) const
{
    m_database.runTransaction([&] {
        const AnnotatorId activeId = loadActiveAnnotatorId();
        for (StoredRow &annotator : loadRows(m_database, getProjectTables().annotators)) {
            if (annotator.getInteger("id") == activeId) {
                annotator.setValue("name", user);
                replaceRow(m_database, annotator);
            } else if (annotator.getString("name") == user) {
                throw Error(getPath(), Tr::tr("already has another annotator called “%1”").arg(user));
            }
        }
    });
    m_user = user;
}

QJsonObject Project::loadSettingsValue(const QString &id) const
{
    for (const StoredRow &row : loadRows(m_database, getProjectTables().settings)) {
        if (row.getString("id") == id)
            return row.getJson("value");
    }
    return {};
}

ProjectSettings Project::loadSettings() const
{
    return ProjectSettings::fromJson(loadSettingsValue("project"));
}

DocumentLocation Project::loadLastLocation() const
{
    const QJsonObject json = loadSettingsValue("place");
    return {json["note"].toInteger(), {json["start"].toInt(), json["end"].toInt()}};
}

void Project::setLastLocation(DocumentLocation location) const
{
    const QJsonObject json{{"note", location.documentId}, {"start", location.span.start}, {"end", location.span.end}};
    m_database.runTransaction(
        [&] { replaceRow(m_database, StoredRow(getProjectTables().settings, {{"id", "place"}, {"value", json}})); });
}

std::set<qint64> Project::loadImportedBatchIds() const
{
    std::set<qint64> batchIds;
    for (const StoredRow &row : loadRows(m_database, getProjectTables().imports))
        batchIds.insert(row.getInteger("id"));
    return batchIds;
}

std::vector<DocumentSummary> Project::loadDocumentSummaries() const
{
    // One transaction per scope, so that a worker thread never holds the mutex long enough to block the UI thread.
    const std::set<qint64> batchIds = loadImportedBatchIds();
    std::vector<DocumentSummary> summaries;
    for (const qint64 scope : listScopes(m_database, getProjectTables().documents)) {
        for (const StoredRow &row : loadRows(m_database, getProjectTables().documents, scope)) {
            if (batchIds.contains(row.getInteger("batch")))
                summaries.push_back(summaryFromRow(row));
        }
    }
    return summaries;
}

std::optional<DocumentSummary> Project::findDocumentSummary(DocumentId id) const
{
    const auto rows = queryRows(m_database, getProjectTables().documents,
                                u"WHERE id = ? AND +batch IN (SELECT id FROM imports)"_s, {id});
    return rows.empty() ? std::nullopt : std::optional(summaryFromRow(rows.front()));
}

std::set<DocumentId> Project::listReviewedDocumentIds() const
{
    std::set<DocumentId> documentIds = listScopes(m_database, getProjectTables().decisions);
    documentIds.merge(listScopes(m_database, getProjectTables().completions));
    return documentIds;
}

std::set<DocumentId> Project::loadLockedDocumentIds() const
{
    const TableSchema &table = getProjectTables().sampleMembers;
    std::set<DocumentId> documentIds = listScopes(m_database, table);
    std::erase_if(documentIds, [&](DocumentId id) {
        return std::ranges::none_of(loadRows(m_database, table, id),
                                    [](const StoredRow &row) { return row.getInteger("locked") != 0; });
    });
    return documentIds;
}

std::string Project::loadText(DocumentId id) const
{
    const std::optional<StoredRow> row = findRow(m_database, getProjectTables().texts, id);
    if (!row && findRow(m_database, getProjectTables().documents, id))
        m_database.throwDamaged(Tr::tr("a document’s text is missing"));
    return row ? textFromRow(m_database, *row) : std::string();
}

std::vector<Suggestion> Project::loadSuggestions(DocumentId id) const
{
    return loadDerivedSuggestions(*this, id);
}

std::set<Span> Project::loadAdjudicatedSpans(DocumentId id) const
{
    std::set<Span> spans;
    for (const StoredRow &row : loadRows(m_database, getProjectTables().adjudications, id))
        spans.insert(getRowSpan(row));
    return spans;
}

std::vector<ReviewAnnotation> Project::loadDecisions(DocumentId id) const
{
    std::vector<ReviewAnnotation> decisions;
    m_database.runReadTransaction([&] {
        const std::vector<StoredRow> rows = loadRows(m_database, getProjectTables().decisions, id);
        if (rows.empty())
            return;
        const AnnotatorId activeId = loadActiveAnnotatorId();
        const std::set<Span> adjudicatedSpans = loadAdjudicatedSpans(id);
        for (const StoredRow &row : rows) {
            const AnnotatorId layerId = row.getInteger("annotator");
            if (layerId == adjudicatedLayerId || (layerId == activeId && !adjudicatedSpans.contains(getRowSpan(row))))
                decisions.push_back(annotationFromRow(row));
        }
    });
    return decisions;
}

std::vector<ReviewAnnotation> Project::loadLayerDecisions(DocumentId id, AnnotatorId annotatorId) const
{
    std::vector<ReviewAnnotation> decisions;
    for (const StoredRow &row : loadRows(m_database, getProjectTables().decisions, id)) {
        if (row.getInteger("annotator") == annotatorId)
            decisions.push_back(annotationFromRow(row));
    }
    return decisions;
}

std::optional<StoredRow> Project::findCompletion(DocumentId id, AnnotatorId annotatorId) const
{
    for (const StoredRow &row : loadRows(m_database, getProjectTables().completions, id)) {
        if (row.getInteger("annotator") == annotatorId)
            return row;
    }
    return std::nullopt;
}

std::map<qint64, Relation> Project::loadRelations(DocumentId id) const
{
    if (loadRows(m_database, getProjectTables().relations, id).empty())
        return {};
    return loadRelations(id, loadActiveAnnotatorId(), loadDecisions(id));
}

std::map<qint64, Relation> Project::loadRelations(DocumentId id, AnnotatorId annotatorId,
                                                  const std::vector<ReviewAnnotation> &decisions) const
{
    const std::vector<StoredRow> rows = loadRows(m_database, getProjectTables().relations, id);
    if (rows.empty())
        return {};
    // An endpoint that an adjudication hides is replaced by the decision at the same span.
    QHash<qint64, qint64> endpointIds;
    std::map<Span, qint64> idsBySpan;
    for (const ReviewAnnotation &decision : decisions)
        idsBySpan[decision.span] = endpointIds[decision.id] = decision.id;
    for (const ReviewAnnotation &decision : loadLayerDecisions(id, annotatorId)) {
        if (!endpointIds.contains(decision.id))
            endpointIds[decision.id] = idsBySpan[decision.span];
    }
    std::map<qint64, Relation> relationsById;
    for (const StoredRow &row : rows) {
        const Relation relation{endpointIds.value(row.getInteger("from_decision")),
                                endpointIds.value(row.getInteger("to_decision")), row.getString("label"),
                                row.getString("user"), row.getJson("source")};
        if (row.getInteger("annotator") == annotatorId && relation.fromAnnotationId != 0 &&
            relation.toAnnotationId != 0)
            relationsById[row.getInteger("id")] = relation;
    }
    return relationsById;
}

Document Project::loadLinkedDocument(const DocumentSummary &summary, const ProjectSettings &settings) const
{
    return loadDocument(summary, !settings.isBlind && !findCompletion(summary.id, loadActiveAnnotatorId()));
}

Document Project::loadDocument(const DocumentSummary &summary, bool withSuggestions) const
{
    Document document;
    m_database.runReadTransaction([&] {
        const std::vector<ReviewAnnotation> decisions = loadDecisions(summary.id);
        document =
            assembleDocument(summary, loadActiveAnnotatorId(),
                             withSuggestions ? mergeAnnotations(decisions, loadSuggestions(summary.id)) : decisions);
    });
    return document;
}

Document Project::loadAnnotatorDocument(const DocumentSummary &summary, AnnotatorId annotatorId) const
{
    Document document;
    m_database.runReadTransaction(
        [&] { document = assembleDocument(summary, annotatorId, loadLayerDecisions(summary.id, annotatorId)); });
    return document;
}

Document Project::assembleDocument(const DocumentSummary &summary, AnnotatorId annotatorId,
                                   const std::vector<ReviewAnnotation> &annotations) const
{
    const StoredRow textRow = loadRow(m_database, getProjectTables().texts, summary.id);
    const QJsonObject extra = textRow.getJson("extra");
    Document document;
    document.name = summary.name;
    document.text = textFromRow(m_database, textRow);
    document.patientId = summary.patientId;
    document.date = summary.date;
    document.columns = jsonToStringMap(textRow.getJson("columns"));
    document.isComplete = findCompletion(summary.id, annotatorId).has_value();
    document.sourceJson = extra["source"].toObject();
    setPubTatorMetadata(document, extra["pubtator"]);

    const int length = unicode::countCodePoints(document.text);
    qint64 temporaryId = 0;
    for (const ReviewAnnotation &annotation : annotations) {
        if (annotation.span.start < 0 || annotation.span.end < annotation.span.start || annotation.span.end > length)
            m_database.throwDamaged(Tr::tr("a span lies outside its document"));
        if (annotation.isPropagated && isRejected(annotation.verdict))
            continue;
        Annotation &copy = document.annotations.emplace_back(static_cast<const Annotation &>(annotation));
        if (annotation.isPropagated)
            copy.verdict = Verdict::Unreviewed;
        if (annotation.isSuggestion())
            copy.id = --temporaryId;
    }
    for (const auto &entry : loadRelations(summary.id, annotatorId, annotations))
        document.relations.push_back(entry.second);
    return document;
}

void Project::updateDocumentCounts(DocumentId id) const
{
    const AnnotatorId activeId = loadActiveAnnotatorId();
    m_database.execute(uR"(WITH visible AS (
            SELECT start, "end", suggested_start, suggested_end, verdict = 0 OR propagated AS is_open FROM decisions
            WHERE document = ? AND (annotator = ? OR (annotator = ?
                AND (start, "end") NOT IN (SELECT start, "end" FROM adjudications WHERE document = ?))))
        UPDATE documents SET
            decided_count = (SELECT count(*) FROM visible WHERE NOT is_open),
            open_count = suggestion_count + (SELECT count(*) FROM visible WHERE is_open)
                - (SELECT count(*) FROM (SELECT start, "end" FROM visible
                                         UNION SELECT suggested_start, suggested_end FROM visible) AS d
                   CROSS JOIN suggestions AS s ON s.document = documents.id AND s.start = d.start AND s."end" = d."end"),
            is_complete = EXISTS (SELECT 1 FROM completions WHERE document = documents.id AND annotator = ?)
        WHERE id = ?)"_s,
                       {id, adjudicatedLayerId, activeId, id, activeId, id});
    updateDerivedOpenCount(*this, id);
}

} // namespace catscope
