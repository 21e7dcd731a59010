#include "core/project/suggestions.h"

#include "core/project/suggestion_store.h"

namespace catscope {
namespace {

// A fully decided document keeps its suggestions, so that new suggestions do not reopen it.
const QString staleDocumentCondition =
    u"(suggested_with = '' OR (suggested_with != ? AND (decided_count = 0 OR open_count > 0))) "
    "AND NOT is_complete AND +batch IN (SELECT id FROM imports)"_s;

} // namespace

SuggestionGenerator::SuggestionGenerator(ModelPtr model, const ConceptFilter &filter)
    : m_model(std::move(model)), m_cacheKey(m_model->getVersion())
{
    const QStringList allowedCuis = filter.getAllowedCuis(m_model.get());
    m_allowedCuis = {allowedCuis.begin(), allowedCuis.end()};
    if (m_model->getConfig().isApproximate())
        m_cacheKey += "/approximate";
    else if (m_model->getTables().spacy) // The pack's fingerprint does not cover an external spaCy model.
        m_cacheKey += '/' + m_model->getTables().spacy->name;
    if (!filter.isEmpty())
        m_cacheKey +=
            '/' + hashToHex(hashBytes((filter.cuis.join('\n') + '\t' + filter.types.join('\n')).toStdString()));
}

std::vector<Suggestion> SuggestionGenerator::createSuggestions(const std::vector<LinkedEntity> &entities) const
{
    std::vector<Suggestion> suggestions;
    for (const LinkedEntity &entity : entities) {
        if (const QString cui = toQString(m_model->getCui(entity.conceptId)); isAllowed(cui))
            suggestions.push_back({entity.span, cui, entity.score, entity.margin});
    }
    return suggestions;
}

bool SuggestionGenerator::isStale(const Project &project, DocumentId documentId) const
{
    return project.getDatabase()
        .queryScalar("SELECT count(*) FROM documents WHERE id = ? AND " + staleDocumentCondition,
                     {documentId, m_cacheKey})
        .toBool();
}

void SuggestionGenerator::storeSuggestions(const Project &project,
                                           const std::map<DocumentId, std::vector<Suggestion>> &suggestions) const
{
    const Database &database = project.getDatabase();
    database.runTransaction([&] {
        for (const auto &[documentId, documentSuggestions] : suggestions) {
            if (!isStale(project, documentId))
                continue;
            replaceStoredSuggestions(database, documentId, documentSuggestions, m_cacheKey);
            project.updateDocumentCounts(documentId);
        }
    });
}

void SuggestionGenerator::refreshAll(const Project &project,
                                     const std::function<void(const std::vector<DocumentId> &)> &onStored,
                                     const Progress &progress) const
{
    // Small batches keep each transaction short, so that the UI thread never waits long for the database mutex.
    constexpr std::size_t rowsPerTransaction = 1500;
    constexpr DocumentId idsPerPage = 2000;
    const DocumentId lastId = project.getDatabase().queryScalar("SELECT max(id) FROM documents").toLongLong();
    Annotator annotator(*m_model, resolveLinkerOptions(m_model->getConfig()));
    std::map<DocumentId, std::vector<Suggestion>> pendingSuggestions;
    std::size_t rowCount = 0;
    const auto flush = [&] {
        progress.throwIfCanceled();
        storeSuggestions(project, pendingSuggestions);
        std::vector<DocumentId> documentIds;
        for (const auto &entry : std::exchange(pendingSuggestions, {}))
            documentIds.push_back(entry.first);
        rowCount = 0;
        onStored(documentIds);
    };
    for (DocumentId pageStartId = 0; pageStartId < lastId; pageStartId += idsPerPage) {
        std::vector<DocumentId> pageIds;
        project.getDatabase().forEachRow("SELECT id FROM documents WHERE id > ? AND id <= ? AND " +
                                             staleDocumentCondition,
                                         {pageStartId, pageStartId + idsPerPage, m_cacheKey},
                                         [&](const ResultRow &row) { pageIds.push_back(row[0].toLongLong()); });
        for (const DocumentId documentId : pageIds) {
            progress.report(documentId, lastId);
            const std::string text = project.loadText(documentId);
            rowCount += 4 + (pendingSuggestions[documentId] = createSuggestions(annotator.annotate(text))).size();
            if (rowCount >= rowsPerTransaction)
                flush();
        }
    }
    if (!pendingSuggestions.empty())
        flush();
}

std::optional<DocumentLocation> findNextLowMarginSuggestion(const Project &project, DocumentLocation after)
{
    const Database &database = project.getDatabase();
    const QVariant margin = database.queryScalar(
        R"(SELECT margin FROM suggestions WHERE document = ? AND start = ? AND "end" = ? AND margin < 1)",
        {after.documentId, after.span.start, after.span.end});
    std::optional<DocumentLocation> nextLocation;
    database.forEachRow(R"(SELECT s.document, s.start, s."end" FROM suggestions AS s INDEXED BY suggestions_by_margin
        WHERE margin < 1 AND (margin, s.document, s.start, s."end") > (?, ?, ?, ?)
        AND EXISTS (SELECT 1 FROM documents WHERE id = s.document AND NOT is_complete
            AND +batch IN (SELECT id FROM imports))
        AND NOT EXISTS (SELECT 1 FROM decisions AS d WHERE d.document = s.document AND d.annotator IN (?, ?)
            AND ((d.start = s.start AND d."end" = s."end") OR (d.suggested_start = s.start AND d.suggested_end = s."end")))
        ORDER BY margin, s.document, s.start, s."end" LIMIT 1)",
                        {margin.isNull() ? -1.0 : margin, after.documentId, after.span.start, after.span.end,
                         adjudicatedLayerId, project.loadActiveAnnotatorId()},
                        [&](const ResultRow &row) {
                            nextLocation = DocumentLocation{row[0].toLongLong(), {row[1].toInt(), row[2].toInt()}};
                        });
    return nextLocation;
}

} // namespace catscope
