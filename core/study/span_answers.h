#pragma once

#include "core/corpus/document.h"

#include <map>
#include <set>

namespace catscope {

/// Tells which spans an annotator has reviewed without giving a verdict on them.
class ReviewCoverage {
public:
    explicit ReviewCoverage(const Document &document);

    bool covers(Span span) const;

private:
    bool m_isComplete;
    std::set<Span> m_openSpans;
    std::map<int, int> m_maxEndsByStart; ///< The greatest end among the mentions that start at or before each start.
};

/// What one annotator says about one span.
struct SpanAnswer {
    /// True if the annotator gave a verdict on the span, confirmed a mention that overlaps it, or completed the
    /// document. In the last two cases `annotations` is empty, which means "no mention with these boundaries".
    bool isReviewed = false;
    std::vector<Annotation> annotations;

    /// Returns the confirmed CUIs, sorted and distinct.
    QStringList listCuis() const;
    /// Returns the verdict codes, sorted and distinct.
    QStringList listVerdicts() const;
    /// Returns the confirmed values of the confirmed annotations, by task.
    QMap<QString, QString> getMetaAnnotations() const;
};

/// For each span that anyone has judged, one answer per annotator.
using SpanAnswers = std::map<Span, std::vector<SpanAnswer>>;

/// `reviews` has each annotator's version of one document, or null for an annotator who has not worked on it.
SpanAnswers collectSpanAnswers(std::span<const Document *const> reviews);

/// Whether two annotators who reviewed the span differ in its concepts, the kind of its rejection or a meta-annotation.
bool isDisputed(std::span<const SpanAnswer> answers);

} // namespace catscope
