#include "core/study/adjudication.h"

namespace catscope {
namespace {

void addDisagreements(const Project &project, const DocumentSummary &summary, const std::string &text,
                      SpanAnswers &&answersBySpan, ProjectAgreement &result)
{
    const std::set<Span> adjudicatedSpans = project.loadAdjudicatedSpans(summary.id);
    const OffsetMap offsets(text);
    result.adjudicatedCount += std::ssize(adjudicatedSpans);
    for (auto &[span, answers] : answersBySpan) {
        if (adjudicatedSpans.contains(span) || !isDisputed(answers))
            continue;
        ReviewAnnotation annotation;
        annotation.span = span;
        result.openDisagreements.push_back({createOccurrence(summary, offsets, annotation), std::move(answers)});
    }
}

/// Returns the annotations that express the answer. "No mention" is expressed by rejecting the mention that others saw.
std::vector<Annotation> getAdoptedAnnotations(const Disagreement &disagreement, const SpanAnswer &answer)
{
    if (!answer.annotations.empty())
        return answer.annotations;
    for (const SpanAnswer &otherAnswer : disagreement.answers) {
        for (Annotation annotation : otherAnswer.annotations) {
            if (isPositiveVerdict(annotation.verdict)) {
                annotation.verdict = Verdict::Incorrect;
                annotation.metaAnnotations.clear();
                return {annotation};
            }
        }
    }
    return {};
}

} // namespace

ProjectAgreement measureProjectAgreement(const Project &project, const Progress &progress)
{
    std::vector<ProjectAnnotator> annotators = loadAnnotators(project);
    std::erase_if(annotators,
                  [&](const ProjectAnnotator &annotator) { return !hasReviewedAnything(project, annotator.id); });
    QStringList names;
    for (const ProjectAnnotator &annotator : annotators)
        names.append(annotator.getDisplayName());

    ProjectAgreement result;
    AgreementAccumulator accumulator(names);
    const std::set<DocumentId> documentIds =
        annotators.size() < 2 ? std::set<DocumentId>() : project.listReviewedDocumentIds();
    std::size_t processedCount = 0;
    for (const DocumentId id : documentIds) {
        progress.report(processedCount++, documentIds.size());
        const std::optional<DocumentSummary> summary = project.findDocumentSummary(id);
        if (!summary)
            continue;
        std::vector<Document> documents(annotators.size());
        std::vector<const Document *> reviews;
        for (std::size_t index = 0; index < annotators.size(); ++index) {
            documents[index] = project.loadAnnotatorDocument(*summary, annotators[index].id);
            reviews.push_back(&documents[index]);
        }
        SpanAnswers answersBySpan = collectSpanAnswers(reviews);
        accumulator.addDocument(answersBySpan);
        addDisagreements(project, *summary, documents.front().text, std::move(answersBySpan), result);
    }
    result.agreement = accumulator.computeAgreement(progress);
    return result;
}

ChangeSet adjudicateDisagreement(const Project &project, const Disagreement &disagreement, std::size_t annotatorIndex,
                                 const QString &annotatorName)
{
    const SpanAnswer &answer = disagreement.answers.at(annotatorIndex);
    if (!answer.isReviewed)
        throw Error(Tr::tr("%1 has not reviewed this span, so there is no answer to adopt.").arg(annotatorName));
    const DocumentLocation location{disagreement.occurrence.documentId, disagreement.occurrence.annotation.span};
    const std::vector<ReviewAnnotation> currentDecisions = project.loadDecisions(location.documentId);
    const auto replacedDecision = std::ranges::find(currentDecisions, location.span, &ReviewAnnotation::span);
    std::vector<ReviewAnnotation> decisions;
    for (const Annotation &annotation : getAdoptedAnnotations(disagreement, answer)) {
        ReviewAnnotation &decision = decisions.emplace_back(ReviewAnnotation{annotation, location.span});
        decision.sourceJson = {};
        if (replacedDecision == currentDecisions.end())
            continue;
        // Keeps what the adopted answer is silent about.
        decision.suggestedSpan = replacedDecision->suggestedSpan;
        if (decision.comment.isEmpty())
            decision.comment = replacedDecision->comment;
        if (isPositiveVerdict(decision.verdict) && isPositiveVerdict(replacedDecision->verdict)) {
            decision.metaAnnotations = replacedDecision->metaAnnotations;
            decision.metaAnnotations.insert(annotation.metaAnnotations);
        }
    }
    return adjudicateSpan(
        project, location, decisions,
        Tr::tr("Adjudicated “%1” with the answer of %2").arg(disagreement.occurrence.text, annotatorName));
}

} // namespace catscope
