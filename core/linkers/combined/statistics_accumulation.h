#pragma once

#include "core/linkers/combined/candidate_generator.h"
#include "core/linkers/combined/context_statistics.h"
#include "core/training/labeled_document.h"

namespace catscope::ranking {

/// Whether a correct candidate must have the span of a gold annotation, or only overlap it.
enum class SpanMatching : std::uint8_t { Exact, Overlap };

/// Returns SpanMatching::Overlap if many annotations are discontinuous or cut a word, so that no candidate can have
/// their spans.
SpanMatching selectSpanMatching(std::span<const LabeledDocument> labeledDocuments);

/// Looks up the gold label of a mention candidate in a document's annotations.
class GoldLabels {
public:
    GoldLabels(const LabeledDocument &labeledDocument, const Model &model, SpanMatching spanMatching);

    /// Returns the index of the correct concept candidate, -1 if none is correct, or `std::nullopt` if `span` is
    /// unlabeled.
    std::optional<int> findGoldCandidate(const MentionCandidate &mention, Span span) const;
    bool hasRejection(Span span) const;

private:
    std::optional<int> findOverlappingGoldCandidate(const MentionCandidate &mention, Span span) const;

    const LabeledDocument &m_labeledDocument;
    const Model &m_model;
    SpanMatching m_spanMatching;
    int m_maxAnnotationLength = 0;
    std::multimap<Span, const Annotation *> m_annotationsBySpan;
};

/// accumulateSurfaceCounts() adds the counts that affect candidate generation to `statistics`, and
/// accumulateStatistics() adds all others, through `contextCollector` if they pair a concept with context words.
/// `generator` must hold the candidates of `labeledDocument`.
void accumulateSurfaceCounts(CorpusStatistics &statistics, const LabeledDocument &labeledDocument,
                             const CandidateGenerator &generator);
void accumulateStatistics(CorpusStatistics &statistics, ContextStatisticsCollector &contextCollector,
                          const LabeledDocument &labeledDocument, const CandidateGenerator &generator,
                          SpanMatching spanMatching);

} // namespace catscope::ranking
