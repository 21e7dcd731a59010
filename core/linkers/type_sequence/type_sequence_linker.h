#pragma once

#include "core/linkers/type_sequence/type_hmm.h"
#include "core/linking/concept_filter.h"
#include "core/linking/entity_linker.h"

namespace catscope {

/// Finds the most probable sequence of semantic types in each sentence, then selects the candidate with the highest
/// emission probability for each type.
class TypeSequenceLinker final : public EntityLinker {
public:
    explicit TypeSequenceLinker(const TokenStream &tokens);

    std::span<LinkingResult> linkMentions(std::span<const DetectedMention> detectedMentions,
                                          Explanation *explanation) override;

private:
    void scoreCandidates(const LatticeColumn &column, MentionExplanation &record) const;

    const TokenStream &m_tokens;
    const Model &m_model;
    std::shared_ptr<const TypeHmm> m_hmm;
    PackConceptFilter m_filter;
    std::vector<LinkingResult> m_results;
};

} // namespace catscope
