#include "core/project/review.h"

#include "core/linking/explanation_text.h"
#include "core/project/schema.h"

namespace catscope {
namespace {

ReviewAnnotation confirmIfOpen(const ReviewAnnotation &annotation)
{
    return annotation.isOpen() ? applyVerdict(annotation, Verdict::Correct) : annotation;
}

/// Fits the fragments of a discontinuous mention to its new covering `span`.
std::vector<Span> clipFragments(std::vector<Span> fragments, Span span)
{
    std::erase_if(fragments, [span](Span fragment) { return !fragment.overlaps(span); });
    if (fragments.size() < 2)
        return {};
    fragments.front().start = span.start;
    fragments.back().end = span.end;
    return fragments;
}

} // namespace

ReviewAnnotation applyVerdict(ReviewAnnotation annotation, Verdict verdict)
{
    const bool isReplacement = annotation.verdict == Verdict::Alternative || !annotation.replacedCui.isEmpty();
    annotation.verdict = verdict == Verdict::Correct && isReplacement ? Verdict::Alternative : verdict;
    annotation.isPropagated = false;
    return annotation;
}

ReviewAnnotation applyConcept(ReviewAnnotation annotation, const QString &cui)
{
    const QString suggestedCui = annotation.replacedCui.isEmpty() ? annotation.cui : annotation.replacedCui;
    const bool isReplacement = !annotation.isManuallyCreated && cui != suggestedCui;
    if (cui != annotation.cui)
        annotation.type.clear();
    annotation.replacedCui = isReplacement ? suggestedCui : QString();
    annotation.verdict = isReplacement ? Verdict::Alternative : Verdict::Correct;
    annotation.cui = cui;
    annotation.isPropagated = false;
    return annotation;
}

QString DocumentReview::quoteText(Span span) const
{
    return quoteSpan(m_offsets, span);
}

void DocumentReview::checkSpanBounds(Span span) const
{
    if (const QString errorMessage = validateSpan(m_offsets, span, std::nullopt); !errorMessage.isEmpty())
        throw Error(errorMessage);
}

ChangeSet DocumentReview::storeDecision(const ReviewAnnotation &annotation, const QString &description) const
{
    return Edit::run(m_project, description, {m_documentId, annotation.span},
                     [&](Edit &edit) { edit.putDecision(m_documentId, annotation); });
}

ChangeSet DocumentReview::setVerdict(const ReviewAnnotation &annotation, Verdict verdict) const
{
    const ReviewAnnotation updated = applyVerdict(annotation, verdict);
    return storeDecision(
        updated, u"%1: %2 → %3"_s.arg(getVerdictLabel(updated.verdict), quoteText(annotation.span), annotation.cui));
}

ChangeSet DocumentReview::setVerdicts(const std::vector<ReviewAnnotation> &annotations, Verdict verdict) const
{
    const QString description =
        Tr::tr("%1: %Ln remaining link(s)", nullptr, int(annotations.size())).arg(getVerdictLabel(verdict));
    return Edit::run(m_project, description, {m_documentId, annotations.empty() ? Span() : annotations.front().span},
                     [&](Edit &edit) {
                         for (const ReviewAnnotation &annotation : annotations) {
                             const bool keepsVerdict = verdict == Verdict::Correct && annotation.isPropagated &&
                                                       isRejected(annotation.verdict);
                             edit.putDecision(m_documentId,
                                              applyVerdict(annotation, keepsVerdict ? annotation.verdict : verdict));
                         }
                     });
}

ChangeSet DocumentReview::setConcept(const ReviewAnnotation &annotation, const QString &cui) const
{
    const ReviewAnnotation updated = applyConcept(annotation, cui);
    return storeDecision(updated,
                         u"%1: %2 → %3"_s.arg(getVerdictLabel(updated.verdict), quoteText(annotation.span), cui));
}

ChangeSet DocumentReview::addAnnotation(Span span, const QString &cui) const
{
    checkSpanBounds(span);
    ReviewAnnotation annotation;
    annotation.span = annotation.suggestedSpan = span;
    annotation.cui = cui;
    annotation.verdict = Verdict::Correct;
    annotation.isManuallyCreated = true;
    return storeDecision(annotation, Tr::tr("Added: %1 → %2").arg(quoteText(span), cui));
}

ChangeSet DocumentReview::clearDecision(const ReviewAnnotation &annotation) const
{
    return Edit::run(m_project, Tr::tr("Cleared: %1").arg(quoteText(annotation.span)), {m_documentId, annotation.span},
                     [&](Edit &edit) {
                         for (const auto &[id, relation] : m_project.loadRelations(m_documentId)) {
                             if (relation.fromAnnotationId == annotation.id || relation.toAnnotationId == annotation.id)
                                 edit.removeRow(getProjectTables().relations, id);
                         }
                         edit.removeRow(getProjectTables().decisions, annotation.id);
                     });
}

ChangeSet DocumentReview::setComment(ReviewAnnotation annotation, const QString &comment) const
{
    if (std::exchange(annotation.comment, comment) == comment)
        return {};
    return storeDecision(annotation, Tr::tr("Comment on %1").arg(quoteText(annotation.span)));
}

ChangeSet DocumentReview::setFinished(bool isFinished) const
{
    return Edit::run(m_project, isFinished ? Tr::tr("Finished the note") : Tr::tr("Reopened the note"),
                     {m_documentId, {}}, [&](Edit &edit) { edit.putCompletion(m_documentId, isFinished); });
}

ChangeSet DocumentReview::finishWithDecisions(const std::vector<ReviewAnnotation> &decisions) const
{
    return Edit::run(m_project, Tr::tr("Finished the note"), {m_documentId, {}}, [&](Edit &edit) {
        for (const ReviewAnnotation &decision : decisions)
            edit.putDecision(m_documentId, decision);
        edit.putCompletion(m_documentId, true);
    });
}

ChangeSet DocumentReview::setSpan(const ReviewAnnotation &annotation, Span span) const
{
    checkSpanBounds(span);
    ReviewAnnotation updated = confirmIfOpen(annotation);
    updated.span = span;
    updated.fragments = clipFragments(annotation.fragments, span);
    return span == annotation.span
               ? ChangeSet()
               : storeDecision(updated, Tr::tr("Edges: %1 → %2").arg(quoteText(annotation.span), quoteText(span)));
}

ChangeSet DocumentReview::setMetaAnnotation(const ReviewAnnotation &annotation, const QString &task,
                                            const QString &value) const
{
    ReviewAnnotation updated = confirmIfOpen(annotation);
    updated.metaAnnotations[task] = value;
    if (value.isEmpty())
        updated.metaAnnotations.remove(task);
    return storeDecision(
        updated,
        Tr::tr("%1 of %2: %3").arg(task, quoteText(annotation.span), value.isEmpty() ? Tr::tr("not set") : value));
}

ChangeSet DocumentReview::addRelation(const ReviewAnnotation &from, const ReviewAnnotation &to,
                                      const QString &label) const
{
    return Edit::run(
        m_project, Tr::tr("Relation: %1 %2 %3").arg(quoteText(from.span), label, quoteText(to.span)),
        {m_documentId, to.span}, [&](Edit &edit) {
            const auto ensureDecisionId = [&](const ReviewAnnotation &annotation) {
                return annotation.isOpen() ? edit.putDecision(m_documentId, confirmIfOpen(annotation)) : annotation.id;
            };
            const Relation relation{ensureDecisionId(from), ensureDecisionId(to), label, m_project.getUser(), {}};
            const auto isDuplicate = [&](const auto &entry) {
                return entry.second.fromAnnotationId == relation.fromAnnotationId &&
                       entry.second.toAnnotationId == relation.toAnnotationId && entry.second.label == label;
            };
            if (std::ranges::none_of(m_project.loadRelations(m_documentId), isDuplicate))
                edit.putRow(relationToRow(relation, m_documentId, edit.getAnnotatorId()));
        });
}

ChangeSet DocumentReview::removeRelation(qint64 id) const
{
    return Edit::run(m_project, Tr::tr("Removed a relation"), {m_documentId, {}},
                     [&](Edit &edit) { edit.removeRow(getProjectTables().relations, id); });
}

} // namespace catscope
