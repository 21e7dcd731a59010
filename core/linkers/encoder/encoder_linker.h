#pragma once

#include "core/linkers/encoder/encoder_scorer.h"
#include "core/linking/context_linker.h"
#include "core/linking/entity_linker.h"

namespace catscope {

/// The `encoder` linker: disambiguates a mention by choosing the candidate with the highest cosine similarity to the
/// mention's embedding.
class EncoderLinker final : public EntityLinker {
public:
    EncoderLinker(const TokenStream &tokens, const LinkerOptions &options);

    std::span<LinkingResult> linkMentions(std::span<const DetectedMention> mentions, Explanation *explanation) override;

private:
    void scoreCandidates(MentionExplanation &result, EncoderScorer::Vector mentionVector, bool withExplanation);

    const TokenStream &m_tokens;
    double m_threshold;
    /// Determines which names need disambiguation and which concepts pass the filters.
    ContextLinker m_contextLinker;
    EncoderScorer m_scorer;
    std::vector<LinkingResult> m_results;
};

} // namespace catscope
