#include "core/linkers/encoder/encoder_linker.h"

namespace catscope {

EncoderLinker::EncoderLinker(const TokenStream &tokens, const LinkerOptions &options)
    : m_tokens(tokens), m_threshold(options.threshold), m_contextLinker(tokens, options.withLinker(contextLinkerId)),
      m_scorer(tokens.getModel())
{
}

std::span<LinkingResult> EncoderLinker::linkMentions(std::span<const DetectedMention> mentions,
                                                     Explanation *explanation)
{
    m_results.clear();
    std::vector<Span> ambiguousSpans;
    for (const DetectedMention &mention : mentions) {
        throwIfCanceled();
        const MentionExplanation &contextResult = m_contextLinker.disambiguateMention(mention);
        MentionExplanation &result =
            m_results.emplace_back(LinkingResult{mention.tokenSpan, contextResult}).explanation;
        if (contextResult.scoringMethod == ScoringMethod::OnlyCandidate || contextResult.candidates.empty())
            continue;
        result.scoringMethod = ScoringMethod::Encoder;
        ambiguousSpans.push_back(m_tokens.toCharacterSpan(mention.tokenSpan));
    }
    const std::vector<EncoderScorer::Vector> vectors = m_scorer.encode(m_tokens.getText(), ambiguousSpans);
    auto vectorIterator = vectors.begin();
    for (LinkingResult &linkingResult : m_results) {
        if (linkingResult.explanation.scoringMethod == ScoringMethod::Encoder)
            scoreCandidates(linkingResult.explanation, *vectorIterator++, explanation != nullptr);
    }
    std::ranges::stable_sort(m_results, {},
                             [](const LinkingResult &linkingResult) { return linkingResult.tokenSpan.start; });
    return m_results;
}

void EncoderLinker::scoreCandidates(MentionExplanation &result, EncoderScorer::Vector mentionVector,
                                    bool withExplanation)
{
    const Model &model = m_tokens.getModel();
    result.bestIndex = -1;
    result.threshold = m_threshold;
    CosineScores bestScores;
    for (CandidateScore &candidate : result.candidates) {
        candidate = {
            .conceptId = candidate.conceptId, .status = candidate.status, .passesFilter = candidate.passesFilter};
        if (!candidate.passesFilter && model.getConfig().filterBeforeDisambiguation)
            continue;
        const CosineScores scores = m_scorer.computeSimilarity(mentionVector, candidate.conceptId);
        candidate.isScored = candidate.isTrained = true;
        candidate.score = scores.getMax();
        // Ties go to the concept with more examples, then to the lower CUI.
        if (!result.getBestCandidate() ||
            std::tuple(scores.getMax(), scores.exampleCount, model.getCui(result.getBestCandidate()->conceptId)) >
                std::tuple(bestScores.getMax(), bestScores.exampleCount, model.getCui(candidate.conceptId))) {
            result.bestIndex = int(&candidate - result.candidates.data());
            bestScores = scores;
        }
        if (!withExplanation)
            continue;
        candidate.contributions = {{"encoder_names", Tr::tr("Similarity to its nearest name"), scores.nameSimilarity},
                                   {"encoder_examples", Tr::tr("Added by a nearer training example"),
                                    scores.getMax() - scores.nameSimilarity}};
        candidate.nearestExamples = m_scorer.findNearestExamples(mentionVector, candidate.conceptId);
    }
    if (!result.getBestCandidate() || !result.getBestCandidate()->passesFilter)
        result.status = LinkStatus::Filtered;
    else
        result.status = bestScores.getMax() < m_threshold ? LinkStatus::BelowThreshold : LinkStatus::Linked;
}

} // namespace catscope
