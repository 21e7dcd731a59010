#include "core/linkers/combined/encoder_features.h"

#include "core/linkers/encoder/encoder_scorer.h"
#include "core/linkers/encoder/registration.h"

namespace catscope::ranking {
namespace {

/// Cosine similarities have a narrow range and the regularizer penalizes all weights equally, so the similarities are
/// scaled up.
constexpr float cosineScale = 10;

void computeEncoderFeatures(const CandidateGenerator &generator, EncoderScorer &scorer, const FeatureRows &rows)
{
    std::vector<const MentionCandidate *> ambiguousMentions;
    std::vector<Span> spans;
    for (const MentionCandidate &mention : generator.getMentions()) {
        if (mention.candidates.size() > 1 && mention.isAmbiguous()) {
            ambiguousMentions.push_back(&mention);
            spans.push_back(generator.getTokens().toCharacterSpan(mention.tokenSpan));
        }
    }
    const std::vector<EncoderScorer::Vector> vectors = scorer.encode(generator.getTokens().getText(), spans);

    // A surface form tends to have one sense per document, so scores are also averaged over its occurrences.
    struct ScoreAccumulator {
        float sum = 0;
        float count = 0;
    };
    std::map<std::pair<HashKey, ConceptId>, ScoreAccumulator> accumulators;
    std::vector<std::vector<float>> mentionScores(ambiguousMentions.size());
    for (std::size_t i = 0; i < ambiguousMentions.size(); ++i) {
        for (const ConceptCandidate &candidate : ambiguousMentions[i]->candidates) {
            ScoreAccumulator &accumulator = accumulators[{ambiguousMentions[i]->surface, candidate.conceptId}];
            accumulator.sum += mentionScores[i].emplace_back(
                cosineScale * float(scorer.computeSimilarity(vectors[i], candidate.conceptId).getMax()));
            ++accumulator.count;
        }
    }
    for (std::size_t i = 0; i < ambiguousMentions.size(); ++i) {
        std::vector<float> pooledScores;
        for (const ConceptCandidate &candidate : ambiguousMentions[i]->candidates) {
            const ScoreAccumulator &accumulator = accumulators[{ambiguousMentions[i]->surface, candidate.conceptId}];
            pooledScores.push_back(accumulator.sum / accumulator.count);
        }
        const float bestScore = std::ranges::max(mentionScores[i]);
        const float bestPooledScore = std::ranges::max(pooledScores);
        for (std::size_t candidateIndex = 0; candidateIndex < pooledScores.size(); ++candidateIndex)
            rows.setRow(*ambiguousMentions[i], qsizetype(candidateIndex),
                        {1, mentionScores[i][candidateIndex] / cosineScale,
                         mentionScores[i][candidateIndex] - bestScore, pooledScores[candidateIndex] - bestPooledScore});
    }
}

} // namespace

FeatureGroup createEncoderFeatureGroup()
{
    const auto createFeatureFunction = [](const CandidateGenerator &generator) -> FeatureFunction {
        return [&generator, scorer = EncoderScorer(generator.getModel())](
                   const FeatureRows &rows, Explanation *) mutable { computeEncoderFeatures(generator, scorer, rows); };
    };
    return {"encoder",
            Tr::tr("The encoder’s reading of the context"),
            {{"asked", 0.5F}, {"similarity"}, {"lead", 0.5F}, {"pooled_lead", 1}},
            createFeatureFunction,
            [](const Model &model) { return isTrainedFor(model, encoderLinkerId); },
            [](const Model &model, const TrainingDocument &document) {
                const auto encoder = TunedEncoder::getForModel(model);
                const Prototypes &prototypes = encoder->getPrototypes();
                return prototypes.trainingDocumentHashes.contains(prototypes.hasTextHashes ? document.textHash
                                                                                           : document.fingerprint);
            }};
}

} // namespace catscope::ranking
