#include "core/project/document_search.h"

#include "core/assertion/meta_annotator.h"
#include "core/project/phrase_rules.h"
#include "core/project/sample_store.h"

#include <QRegularExpression>

namespace catscope {
namespace {

bool hasReviewState(const DocumentSummary &summary, DocumentReviewState state)
{
    return state == DocumentReviewState::Any || state == (summary.isFinished         ? DocumentReviewState::Done
                                                          : summary.decidedCount > 0 ? DocumentReviewState::InProgress
                                                                                     : DocumentReviewState::NotStarted);
}

/// Tests whether a CUI passes the filter and matches the query's concept criteria. Results are cached.
class ConceptQueryPredicate {
public:
    ConceptQueryPredicate(const Model *model, const DocumentQuery &query, const ConceptFilter &filter)
        : m_model(model), m_query(query)
    {
        const QStringList allowedCuis = model || filter.types.isEmpty() ? filter.getAllowedCuis(model) : QStringList();
        m_allowedCuis = {allowedCuis.begin(), allowedCuis.end()};
    }

    bool operator()(const QString &cui)
    {
        const auto cacheEntry = m_resultCache.constFind(cui);
        return cacheEntry != m_resultCache.cend() ? *cacheEntry : *m_resultCache.insert(cui, matchesQuery(cui));
    }

private:
    bool matchesQuery(const QString &cui) const
    {
        const ConceptId id = m_model ? m_model->findConcept(cui) : noId;
        if (!m_allowedCuis.isEmpty() && !m_allowedCuis.contains(cui))
            return false;
        if (m_query.type && (id == noId || std::ranges::count(m_model->getConceptTypes(id), *m_query.type) == 0))
            return false;
        return m_query.conceptText.isEmpty() || cui.compare(m_query.conceptText, Qt::CaseInsensitive) == 0 ||
               (id != noId &&
                toQString(m_model->getDisplayName(id)).contains(m_query.conceptText, Qt::CaseInsensitive));
    }

    const Model *m_model;
    const DocumentQuery &m_query;
    QSet<QString> m_allowedCuis;
    QHash<QString, bool> m_resultCache;
};

/// Whether one of `annotations` has the meta-annotation value that `query` asks for. `metaAnnotator` may be null.
bool hasMetaValue(const Project &project, DocumentId documentId, const std::vector<ReviewAnnotation> &annotations,
                  const DocumentQuery &query, const MetaAnnotator *metaAnnotator)
{
    std::vector<Span> unconfirmedSpans;
    for (const ReviewAnnotation &annotation : annotations) {
        if (isRejected(annotation.verdict))
            continue;
        if (annotation.metaAnnotations.value(query.metaTask) == query.metaValue)
            return true;
        if (!annotation.metaAnnotations.contains(query.metaTask))
            unconfirmedSpans.push_back(annotation.span);
    }
    if (!metaAnnotator || unconfirmedSpans.empty())
        return false;
    const MetaAnnotationResult result = metaAnnotator->classify(project.loadText(documentId), unconfirmedSpans);
    for (std::size_t spanIndex = 0; spanIndex < unconfirmedSpans.size(); ++spanIndex) {
        if (result.getValues(spanIndex).value(query.metaTask) == query.metaValue)
            return true;
    }
    return false;
}

} // namespace

std::vector<ReviewAnnotation> loadVisibleAnnotations(const Project &project, DocumentId documentId, bool isBlind)
{
    return mergeAnnotations(project.loadDecisions(documentId),
                            isBlind ? std::vector<Suggestion>() : project.loadSuggestions(documentId));
}

std::vector<DocumentId> searchDocuments(const Project &project, const Model *model, const DocumentQuery &query,
                                        const Progress &progress)
{
    const ProjectSettings settings = project.loadSettings();
    ConceptQueryPredicate matchesConcept(model, query, settings.filter);
    const QStringMatcher matcher(query.text, Qt::CaseInsensitive);
    const QRegularExpression wholeWordPattern = createWholeWordPattern(query.text);
    const auto containsText = [&](const QString &text) {
        return query.matchesWholeWords ? text.contains(wholeWordPattern) : matcher.indexIn(text) >= 0;
    };
    const std::set<DocumentId> blindIds = loadBlindDocumentIds(project);
    const bool hasSpanCriteria =
        query.hasComment || !query.conceptText.isEmpty() || query.type || query.verdict || !query.metaTask.isEmpty();
    const auto metaAnnotator =
        query.metaTask.isEmpty() ? nullptr : std::make_unique<const MetaAnnotator>(model, settings.assertionRules);
    const auto matchesAnnotation = [&](const ReviewAnnotation &annotation) {
        const Verdict verdict = annotation.isOpen() ? Verdict::Unreviewed : annotation.verdict;
        return verdict == query.verdict.value_or(verdict) && !(query.hasComment && annotation.comment.isEmpty()) &&
               matchesConcept(annotation.cui);
    };

    const auto hasMatchingAnnotation = [&](DocumentId documentId) {
        const bool isBlind = settings.isBlind || blindIds.contains(documentId);
        std::vector<ReviewAnnotation> annotations = loadVisibleAnnotations(project, documentId, isBlind);
        std::erase_if(annotations, std::not_fn(matchesAnnotation));
        return query.metaTask.isEmpty()
                   ? !annotations.empty()
                   : hasMetaValue(project, documentId, annotations, query, isBlind ? nullptr : metaAnnotator.get());
    };

    std::vector<DocumentId> documentIds;
    const std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    for (const DocumentSummary &summary : summaries) {
        progress.report(&summary - summaries.data(), summaries.size());
        if (!hasReviewState(summary, query.state))
            continue;
        if (!query.text.isEmpty() && !containsText(summary.name) &&
            !containsText(toQString(project.loadText(summary.id))))
            continue;
        const bool needsDecision = query.verdict.value_or(Verdict::Unreviewed) != Verdict::Unreviewed;
        if (!hasSpanCriteria || ((summary.decidedCount > 0 || !needsDecision) && hasMatchingAnnotation(summary.id)))
            documentIds.push_back(summary.id);
    }
    return documentIds;
}

Occurrence createOccurrence(const DocumentSummary &summary, const OffsetMap &offsets,
                            const ReviewAnnotation &annotation)
{
    constexpr int contextLength = 48;
    const auto extractText = [&](Span span) { return toQString(offsets.slice(span)).simplified(); };
    const Span span = annotation.span;
    return {summary.id,        summary.name,
            annotation,        extractText({span.start - contextLength, span.start}),
            extractText(span), extractText({span.end, span.end + contextLength})};
}

QRegularExpression createWholeWordPattern(const QString &phrase)
{
    QStringList parts = phrase.simplified().split(' ');
    for (QString &part : parts)
        part = QRegularExpression::escape(part);
    return QRegularExpression(R"((?<![\w\p{M}]))" + parts.join(R"(\s+)") + R"((?![\w\p{M}]))",
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

std::vector<Occurrence> findConceptMentions(const Project &project, const QString &cui, std::size_t limit,
                                            const Progress &progress)
{
    constexpr DocumentId idsPerPage = 1000;
    const bool isBlind = project.loadSettings().isBlind;
    const std::set<DocumentId> blindIds = loadBlindDocumentIds(project);
    const DocumentId lastId = project.getDatabase().queryScalar("SELECT max(id) FROM documents").toLongLong();
    // A phrase decision suggests its concept without a row in `suggestions`.
    const bool isSuggestedByRule =
        std::ranges::contains(loadPhraseRules(project)->getDecisions(), cui, &PhraseDecision::cui);
    std::vector<Occurrence> occurrences;
    for (DocumentId pageStartId = 0; pageStartId < lastId && occurrences.size() < limit; pageStartId += idsPerPage) {
        progress.report(pageStartId, lastId);
        std::set<DocumentId> pageIds;
        for (DocumentId id = pageStartId + 1; isSuggestedByRule && id <= pageStartId + idsPerPage; ++id)
            pageIds.insert(id);
        for (const char *table : {"decisions", "suggestions"}) {
            project.getDatabase().forEachRow(
                u"SELECT document FROM %1 WHERE document > ? AND document <= ? AND cui = ?"_s.arg(table),
                {pageStartId, pageStartId + idsPerPage, cui},
                [&](const ResultRow &row) { pageIds.insert(row[0].toLongLong()); });
        }
        for (const DocumentId id : pageIds) {
            const auto summary = occurrences.size() < limit ? project.findDocumentSummary(id) : std::nullopt;
            if (!summary)
                continue;
            const std::string text = project.loadText(id);
            const OffsetMap offsets(text);
            for (const ReviewAnnotation &annotation :
                 loadVisibleAnnotations(project, id, isBlind || blindIds.contains(id))) {
                if (annotation.cui == cui && occurrences.size() < limit)
                    occurrences.push_back(createOccurrence(*summary, offsets, annotation));
            }
        }
    }
    return occurrences;
}

} // namespace catscope
