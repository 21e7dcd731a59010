#include "core/linkers/combined/default_ranker_fitting.h"

#include "core/linkers/combined/default_ranker.h"
#include "core/linkers/combined/ranker_training.h"
#include "core/linkers/combined/statistics_accumulation.h"

namespace catscope::ranking {

Ranker fitDefaultRanker(const Model &model, std::span<const Document> documents)
{
    // The initial weights count as this many examples, so that the conventions of one corpus cannot overturn them.
    constexpr qint64 initialExampleCount = 20000;
    Ranker ranker(getDefaultFeatureGroups());
    ranker.exampleCount = initialExampleCount;
    CorpusStatistics statistics;
    TokenStream tokens(model);
    NameDetector detector(tokens);
    CandidateGenerator generator(tokens, statistics);
    FeatureExtractor extractor(generator, ranker.featureGroups);
    RankingExamples examples;
    for (const Document &document : documents) {
        tokens.tokenize(document.text);
        generator.generateCandidates(detector.detectMentions());
        const std::span<const float> rows = extractor.extractFeatures();
        const LabeledDocument labeledDocument{{.document = document}, true};
        const GoldLabels goldLabels(labeledDocument, model, SpanMatching::Overlap);
        for (const MentionCandidate &mention : generator.getMentions()) {
            const Span span = tokens.toCharacterSpan(mention.tokenSpan);
            const std::optional<int> goldIndex = goldLabels.findGoldCandidate(mention, span);
            // A corpus annotates only some types of concepts, so an unannotated name may still be a correct match.
            if (!goldIndex || (*goldIndex < 0 && mention.candidates[0].matchType < MatchType::Reordered &&
                               !mention.isAmbiguous() && !mention.isDefinedAbbreviation &&
                               std::ranges::none_of(
                                   document.annotations,
                                   [span](const Annotation &annotation) { return annotation.span.overlaps(span); })))
                continue;
            const auto rowCount = std::size_t(mention.candidates.size());
            examples.groups.push_back({examples.rows.size() / extractor.getFeatureCount(), rowCount, *goldIndex});
            std::ranges::copy(
                rows.subspan(mention.firstRow * extractor.getFeatureCount(), rowCount * extractor.getFeatureCount()),
                std::back_inserter(examples.rows));
        }
    }
    trainRankerWeights(ranker, examples, {});
    return ranker;
}

} // namespace catscope::ranking
