// The functions of document_search.h that propagate a decision to other occurrences of its phrase.

#include "core/project/document_search.h"
#include "core/project/review.h"
#include "core/project/review_digests.h"

#include <QRegularExpression>

namespace catscope {
namespace {

/// Decides where in one document a decision may be propagated.
class PropagationTargets {
public:
    PropagationTargets(const Project &project, DocumentId documentId, bool isBlind)
        : m_annotations(loadVisibleAnnotations(project, documentId, isBlind)),
          m_adjudicatedSpans(project.loadAdjudicatedSpans(documentId)),
          m_isReadOnly(project.findCompletion(documentId, project.loadActiveAnnotatorId()) ||
                       isDocumentLocked(project, documentId))
    {
        for (const ReviewAnnotation &annotation : m_annotations) {
            m_annotationsBySpan.emplace(annotation.span, &annotation);
            if (annotation.suggestedSpan != annotation.span)
                m_annotationsBySpan.emplace(annotation.suggestedSpan, &annotation);
            m_maxLength = std::max({m_maxLength, annotation.span.getLength(), annotation.suggestedSpan.getLength()});
        }
    }
    ~PropagationTargets() = default;
    Q_DISABLE_COPY_MOVE(PropagationTargets)

    /// Returns the open annotation that the copy of `decision` at `span` replaces, which has an empty CUI if there is
    /// none. Returns `std::nullopt` if `decision` must not be copied there.
    std::optional<ReviewAnnotation> findTarget(Span span, const ReviewAnnotation &decision) const
    {
        if (m_isReadOnly || m_adjudicatedSpans.contains(span))
            return std::nullopt;
        ReviewAnnotation target;
        target.suggestedSpan = span;
        for (auto entry = m_annotationsBySpan.lower_bound({span.start - m_maxLength, 0});
             entry != m_annotationsBySpan.end() && entry->first.start < span.end; ++entry) {
            const ReviewAnnotation &annotation = *entry->second;
            if (!entry->first.overlaps(span))
                continue;
            const bool isSameSpan = annotation.span == span;
            const bool isShorterSuggestion = annotation.isSuggestion() && span.contains(annotation.span);
            if (!annotation.isOpen() || !(isSameSpan || isShorterSuggestion))
                return std::nullopt;
            if (isSameSpan || (target.cui.isEmpty() && isPositiveVerdict(decision.verdict)))
                target = annotation;
        }
        const bool isAlreadyCopied = target.isPropagated && target.cui == decision.cui &&
                                     (isPositiveVerdict(decision.verdict) ? isPositiveVerdict(target.verdict)
                                                                          : target.verdict == decision.verdict);
        if (isAlreadyCopied || (!isPositiveVerdict(decision.verdict) && target.cui != decision.cui))
            return std::nullopt;
        target.span = span;
        return target;
    }

private:
    std::vector<ReviewAnnotation> m_annotations;
    std::set<Span> m_adjudicatedSpans;
    bool m_isReadOnly; ///< The document is finished or locked.
    std::multimap<Span, const ReviewAnnotation *> m_annotationsBySpan;
    int m_maxLength = 0;
};

ReviewAnnotation createPropagatedCopy(ReviewAnnotation target, const ReviewAnnotation &decision)
{
    target.isManuallyCreated |= target.cui.isEmpty();
    target = isPositiveVerdict(decision.verdict) ? applyConcept(target, decision.cui)
                                                 : applyVerdict(target, decision.verdict);
    target.isPropagated = true;
    target.origin = u"decision:%1"_s.arg(decision.id);
    return target;
}

} // namespace

std::vector<Occurrence> findOccurrences(const Project &project, const QString &phrase, const ReviewAnnotation &decision,
                                        const Progress &progress)
{
    const QRegularExpression pattern = createWholeWordPattern(phrase);
    const bool isBlind = project.loadSettings().isBlind;
    std::vector<Occurrence> occurrences;
    const std::vector<DocumentSummary> summaries =
        phrase.trimmed().isEmpty() ? std::vector<DocumentSummary>() : project.loadDocumentSummaries();
    for (const DocumentSummary &summary : summaries) {
        progress.report(&summary - summaries.data(), summaries.size());
        const std::string text = project.loadText(summary.id);
        auto matches = pattern.globalMatch(toQString(text));
        if (!matches.hasNext())
            continue;
        const OffsetMap offsets(text);
        const PropagationTargets targets(project, summary.id, isBlind);
        for (const auto &match : matches) {
            const Span span = offsets.fromUtf16(Span{int(match.capturedStart()), int(match.capturedEnd())});
            if (const std::optional<ReviewAnnotation> target = targets.findTarget(span, decision))
                occurrences.push_back(createOccurrence(summary, offsets, *target));
        }
    }
    return occurrences;
}

ChangeSet propagateDecision(const Project &project, const ReviewAnnotation &decision,
                            const std::vector<Occurrence> &occurrences, const Progress &progress)
{
    if (occurrences.empty())
        return {};
    std::map<DocumentId, std::set<Span>> spansByDocument;
    for (const Occurrence &occurrence : occurrences)
        spansByDocument[occurrence.documentId].insert(occurrence.annotation.span);
    const QString description = Tr::tr("%1: “%2” → %3 in %Ln more place(s)", nullptr, int(occurrences.size()))
                                    .arg(getVerdictLabel(decision.verdict), occurrences.front().text, decision.cui);
    return Edit::run(project, description, {}, [&](Edit &edit) {
        const bool isBlind = project.loadSettings().isBlind;
        std::size_t processedCount = 0;
        for (const auto &[documentId, spans] : spansByDocument) {
            const PropagationTargets targets(project, documentId, isBlind);
            for (const Span span : spans) {
                progress.report(processedCount++, occurrences.size());
                if (const std::optional<ReviewAnnotation> target = targets.findTarget(span, decision))
                    edit.putDecision(documentId, createPropagatedCopy(*target, decision));
            }
        }
    });
}

} // namespace catscope
