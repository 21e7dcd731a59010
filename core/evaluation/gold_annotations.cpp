#include "core/evaluation/gold_annotations.h"

namespace catscope {
namespace {

bool hasLabelAtSpan(const std::set<SpanCuiLabel> &labels, Span span)
{
    const auto label = labels.lower_bound({span, {}});
    return label != labels.end() && label->first == span;
}

} // namespace

GoldAnnotations::GoldAnnotations(const Document &document, const QSet<QString> &allowedCuis)
    : m_allowedCuis(allowedCuis), m_isComplete(document.isComplete)
{
    for (const Annotation &annotation : document.annotations) {
        if (!isReviewedAnnotation(annotation) || annotation.verdict == Verdict::Irrelevant)
            m_ignoredSpans.insert(annotation.span);
        else if (isPositiveVerdict(annotation.verdict))
            m_confirmedSpans.insert(annotation.span);
        else
            m_rejectedLabels.emplace(annotation.span, annotation.cui);
        if (isReviewedAnnotation(annotation) && isGoldAnnotation(annotation) && isAllowed(annotation.cui))
            m_expectedLabels.emplace(annotation.span, annotation.cui);
    }
}

GoldAnnotations::Outcome GoldAnnotations::classifyPrediction(Span span, const QString &cui) const
{
    const bool isSpanReviewed = m_confirmedSpans.contains(span) || (m_isComplete && !m_ignoredSpans.contains(span));
    if (cui.isEmpty()) {
        if (hasLabelAtSpan(m_expectedLabels, span))
            return Outcome::Incorrect;
        return isSpanReviewed || hasLabelAtSpan(m_rejectedLabels, span) ? Outcome::Correct : Outcome::Unknown;
    }
    if (!isAllowed(cui))
        return Outcome::Unknown;
    if (m_expectedLabels.contains({span, cui}))
        return Outcome::Correct;
    // In an incomplete document, rejecting one concept says nothing about the others.
    return isSpanReviewed || m_rejectedLabels.contains({span, cui}) ? Outcome::Incorrect : Outcome::Unknown;
}

} // namespace catscope
