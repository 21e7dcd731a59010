#pragma once

#include "core/linkers/combined/ranker.h"
#include "core/linking/concept_filter.h"
#include "core/linking/entity_linker.h"

namespace catscope::ranking {

/// The trained state of the combined linker.
struct CombinedLinkerModel {
    CorpusStatistics statistics;
    Ranker ranker;
    bool hasRecoverableCounters = false; ///< Stored in format 1; see removeRecoverableCounters().
    bool isTrained = true;

    /// Returns an untrained state if `model` has none.
    static std::shared_ptr<const CombinedLinkerModel> loadFromModel(const Model &model);
    static QByteArray serialize(const CorpusStatistics &statistics, const Ranker &ranker);
};

/// Ranks the concept candidates of each mention candidate, and "no mention". The trained ranker chooses the concept.
/// Where its training data is no evidence, the default ranker decides whether the span is a mention.
class CombinedLinker final : public EntityLinker {
public:
    CombinedLinker(const TokenStream &tokens, const LinkerOptions &options);

    std::span<LinkingResult> linkMentions(std::span<const DetectedMention> detectedMentions,
                                          Explanation *explanation) override;

private:
    void rejectCrossingVariants();
    /// Returns what to add to the log odds of `mention`. `difference` is the default ranker's log odds minus the
    /// trained ranker's.
    float computePriorCorrection(const MentionCandidate &mention, float difference) const;
    void scoreCandidates(const MentionCandidate &mention, std::span<const float> rows, bool isExplained,
                         MentionExplanation &record);

    std::shared_ptr<const CombinedLinkerModel> m_linkerModel;
    Ranker m_defaultRanker;
    CandidateGenerator m_generator;
    FeatureExtractor m_extractor;
    PackConceptFilter m_filter;
    double m_threshold;
    float m_corpusSimilarity = 0; ///< Of the current document.
    std::vector<float> m_scores;
    std::vector<float> m_defaultScores;
    std::vector<LinkingResult> m_results;
};

} // namespace catscope::ranking
