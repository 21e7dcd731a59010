#pragma once

#include "core/corpus/document.h"

#include <QSet>

#include <map>
#include <set>

namespace catscope {

/// Whether a person has given `annotation` its verdict.
inline bool isReviewedAnnotation(const Annotation &annotation)
{
    return annotation.verdict != Verdict::Unreviewed && !annotation.isPropagated;
}

inline bool hasReviewedAnnotation(const Document &document)
{
    return std::ranges::any_of(document.annotations, isReviewedAnnotation);
}

using SpanCuiLabel = std::pair<Span, QString>;

/// Decides whether a prediction in one document is correct, according to what a person has reviewed there.
class GoldAnnotations {
public:
    enum class Outcome : std::uint8_t { Unknown, Correct, Incorrect };

    /// If not empty, `allowedCuis` restricts the concepts that are scored. It must outlive the object.
    GoldAnnotations(const Document &document, const QSet<QString> &allowedCuis);

    const std::set<SpanCuiLabel> &getExpectedLabels() const { return m_expectedLabels; }
    /// An empty `cui` is the prediction that `span` has no entity.
    Outcome classifyPrediction(Span span, const QString &cui) const;

private:
    bool isAllowed(const QString &cui) const { return m_allowedCuis.isEmpty() || m_allowedCuis.contains(cui); }

    const QSet<QString> &m_allowedCuis;
    bool m_isComplete;
    std::set<SpanCuiLabel> m_expectedLabels;
    std::set<SpanCuiLabel> m_rejectedLabels;
    std::set<Span> m_confirmedSpans;
    std::set<Span> m_ignoredSpans;
};

} // namespace catscope
