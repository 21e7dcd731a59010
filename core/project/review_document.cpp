#include "core/project/review_document.h"

#include "core/base/json.h"
#include "core/base/string_table.h"
#include "core/project/schema.h"

#include <algorithm>

namespace catscope {
namespace {

QByteArray serializeFragments(const std::vector<Span> &fragments)
{
    QJsonArray json;
    for (const Span fragment : fragments)
        json.append(QJsonArray{fragment.start, fragment.end});
    return fragments.empty() ? QByteArray() : toCompactJson(json);
}

std::vector<Span> parseFragments(const QByteArray &text)
{
    std::vector<Span> fragments;
    for (const QJsonValue &fragment : text.isEmpty() ? QJsonArray() : QJsonDocument::fromJson(text).array())
        fragments.push_back({fragment[0].toInt(), fragment[1].toInt()});
    return fragments;
}

} // namespace

qint64 computeTextHash(std::string_view text)
{
    return qint64(hashBytes(text));
}

std::vector<ReviewAnnotation> mergeAnnotations(const std::vector<ReviewAnnotation> &decisions,
                                               const std::vector<Suggestion> &suggestions)
{
    std::vector<Span> decidedSpans;
    for (const ReviewAnnotation &decision : decisions)
        decidedSpans.insert(decidedSpans.end(), {decision.span, decision.suggestedSpan});
    std::ranges::sort(decidedSpans);

    // Sorts small keys instead of the large annotations, to keep key presses responsive in documents with thousands of
    // them.
    std::vector<std::tuple<int, int, std::size_t>> sortKeys;
    sortKeys.reserve(decisions.size() + suggestions.size());
    for (const ReviewAnnotation &decision : decisions)
        sortKeys.emplace_back(decision.span.start, -decision.span.end, sortKeys.size());
    for (std::size_t i = 0; i < suggestions.size(); ++i) {
        if (!std::ranges::binary_search(decidedSpans, suggestions[i].span))
            sortKeys.emplace_back(suggestions[i].span.start, -suggestions[i].span.end, decisions.size() + i);
    }
    std::ranges::sort(sortKeys);

    std::vector<ReviewAnnotation> annotations(sortKeys.size());
    for (std::size_t i = 0; i < sortKeys.size(); ++i) {
        const std::size_t index = std::get<2>(sortKeys[i]);
        if (index < decisions.size()) {
            annotations[i] = decisions[index];
            continue;
        }
        const Suggestion &suggestion = suggestions[index - decisions.size()];
        annotations[i].span = annotations[i].suggestedSpan = suggestion.span;
        annotations[i].cui = suggestion.cui;
        annotations[i].score = suggestion.score;
        annotations[i].origin = suggestion.origin;
        annotations[i].suggestedMetaAnnotations = suggestion.metaAnnotations;
    }
    return annotations;
}

StoredRow annotationToRow(const ReviewAnnotation &annotation, DocumentId documentId, AnnotatorId annotatorId)
{
    return StoredRow(getProjectTables().decisions,
                     {{"id", annotation.id},
                      {"document", documentId},
                      {"annotator", annotatorId},
                      {"start", annotation.span.start},
                      {"end", annotation.span.end},
                      {"fragments", serializeFragments(annotation.fragments)},
                      {"cui", annotation.cui},
                      {"verdict", int(annotation.verdict)},
                      {"added", annotation.isManuallyCreated},
                      {"replaced_cui", annotation.replacedCui},
                      {"score", annotation.score},
                      {"user", annotation.user},
                      {"comment", annotation.comment},
                      {"created", annotation.createdAt},
                      {"modified", annotation.modifiedAt},
                      {"meta", stringMapToJson(annotation.metaAnnotations)},
                      {"suggested_meta", stringMapToJson(annotation.suggestedMetaAnnotations)},
                      {"type", annotation.type},
                      {"source", annotation.sourceJson},
                      {"suggested_start", annotation.suggestedSpan.start},
                      {"suggested_end", annotation.suggestedSpan.end},
                      {"propagated", annotation.isPropagated},
                      {"origin", annotation.origin}});
}

Span getRowSpan(const StoredRow &row)
{
    return {row.getInt("start"), row.getInt("end")};
}

ReviewAnnotation annotationFromRow(const StoredRow &row)
{
    ReviewAnnotation annotation;
    annotation.id = row.getInteger("id");
    annotation.span = getRowSpan(row);
    annotation.fragments = parseFragments(row.getBytes("fragments"));
    annotation.cui = row.getString("cui");
    annotation.verdict = Verdict(std::clamp(row.getInt("verdict"), 0, int(Verdict::Irrelevant)));
    annotation.isManuallyCreated = row.getInteger("added") != 0;
    annotation.replacedCui = row.getString("replaced_cui");
    annotation.score = row.getReal("score");
    annotation.user = row.getString("user");
    annotation.comment = row.getString("comment");
    annotation.createdAt = row.getString("created");
    annotation.modifiedAt = row.getString("modified");
    annotation.metaAnnotations = jsonToStringMap(row.getJson("meta"));
    annotation.suggestedMetaAnnotations = jsonToStringMap(row.getJson("suggested_meta"));
    annotation.type = row.getString("type");
    annotation.sourceJson = row.getJson("source");
    annotation.suggestedSpan = {row.getInt("suggested_start"), row.getInt("suggested_end")};
    annotation.isPropagated = row.getInteger("propagated") != 0;
    annotation.origin = row.getString("origin");
    return annotation;
}

StoredRow relationToRow(const Relation &relation, DocumentId documentId, AnnotatorId annotatorId)
{
    return StoredRow(getProjectTables().relations, {{"document", documentId},
                                                    {"annotator", annotatorId},
                                                    {"from_decision", relation.fromAnnotationId},
                                                    {"to_decision", relation.toAnnotationId},
                                                    {"label", relation.label},
                                                    {"user", relation.user},
                                                    {"source", relation.sourceJson}});
}

void storeDocumentReview(const Document &document, DocumentId documentId, AnnotatorId annotatorId,
                         const std::function<qint64(const StoredRow &)> &storeRow)
{
    QHash<qint64, qint64> storedIdsByOriginalId;
    for (const Annotation &annotation : document.annotations) {
        ReviewAnnotation decision{annotation, annotation.span};
        decision.id = 0;
        storedIdsByOriginalId[annotation.id] = storeRow(annotationToRow(decision, documentId, annotatorId));
    }
    for (Relation relation : document.relations) {
        relation.fromAnnotationId = storedIdsByOriginalId.value(relation.fromAnnotationId);
        relation.toAnnotationId = storedIdsByOriginalId.value(relation.toAnnotationId);
        storeRow(relationToRow(relation, documentId, annotatorId));
    }
    if (document.isComplete)
        storeRow(StoredRow(getProjectTables().completions, {{"document", documentId}, {"annotator", annotatorId}}));
}

} // namespace catscope
