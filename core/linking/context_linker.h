#pragma once

#include "core/linking/concept_filter.h"
#include "core/linking/context_vectors.h"
#include "core/linking/name_detector.h"

namespace catscope {

/// Returns the weight of the type similarity in the two-step linker's score: a sigmoid of `typeSimilarity`.
double computeTypeWeight(double typeSimilarity, const LinkerOptions &options);

/// Disambiguates a mention's candidates as MedCAT's `context` and `two-step` linkers do.
class ContextLinker {
public:
    ContextLinker(const TokenStream &tokens, const LinkerOptions &options);

    /// Returns the candidate scores and the link status, without the span, window similarities and context words. The
    /// result is valid until the next call.
    const MentionExplanation &disambiguateMention(const DetectedMention &mention);
    /// Returns the last result of disambiguateMention() with the span, window similarities and context words added.
    MentionExplanation explainMention(const DetectedMention &mention) const;

    bool isAllowed(ConceptId id) const { return m_filter.isAllowed(id); }

private:
    void resolveTypeFilter();
    bool isTrained(const TrainingView &training) const;
    double computeSimilarity(const TrainingView &training) const;
    double computeFrequencyFactor(std::int64_t trainingCount, std::int64_t minTrainingCount) const;
    void scoreOnlyCandidate(const DetectedMention &mention);
    void compareCandidates(const DetectedMention &mention);
    void scoreTypes();
    void computeFinalScore(CandidateScore &candidate, std::int64_t minTrainingCount) const;
    LinkStatus applyThreshold();

    const TokenStream &m_tokens;
    const Model &m_model;
    const ModelConfig &m_config;
    LinkerOptions m_options;
    ContextVectors m_context;
    PackConceptFilter m_filter{m_model};
    std::vector<bool> m_allowedTypes; ///< Empty if the model has no concept filter.
    std::vector<TypeScore> m_typeScores;
    MentionExplanation m_result;
};

} // namespace catscope
