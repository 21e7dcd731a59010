// Features from how a span matches a name, and from counts in the training documents.

#include "core/linkers/combined/feature_extractor.h"

namespace catscope::ranking {
namespace {

float computeLogCount(float count)
{
    return count == 0 ? 0 : std::log(1 + count);
}

void computeNameFeatures(const CandidateGenerator &generator, const FeatureRows &rows)
{
    const WordSequence &words = generator.getWords();
    for (const MentionCandidate &mention : generator.getMentions()) {
        int letterCount = 0;
        bool hasDigit = false;
        for (int word = mention.wordSpan.start; word < mention.wordSpan.end; ++word) {
            letterCount += words[word].length;
            hasDigit |= words[word].hasDigit;
        }
        const WordFeatures &firstWord = words[mention.wordSpan.start];
        const float logLength = computeLogCount(float(letterCount));
        for (qsizetype i = 0; i < mention.candidates.size(); ++i) {
            const ConceptCandidate &candidate = mention.candidates[i];
            rows.setRow(mention, i,
                        {float(candidate.matchType), toIndicator(candidate.matchType == MatchType::DifferentCase),
                         toIndicator(candidate.matchType >= MatchType::Reordered),
                         toIndicator(candidate.matchType >= MatchType::Substituted), computeLogCount(candidate.support),
                         toIndicator(isPrimary(candidate.status)),
                         toIndicator(requiresDisambiguation(candidate.status)),
                         computeLogCount(float(mention.candidates.size() - 1)), float(mention.wordSpan.getLength()),
                         logLength, toIndicator(firstWord.isUppercase),
                         toIndicator(firstWord.lowercaseHash != firstWord.casedHash), toIndicator(hasDigit),
                         candidate.ruleKey == 0 ? missingValue
                                                : computeLogOdds(generator.getStatistics().getFrequency(
                                                      CounterKind::SubstitutionRule, candidate.ruleKey))});
        }
    }
}

void computeAbbreviationFeatures(const CandidateGenerator &generator, const FeatureRows &rows)
{
    for (const MentionCandidate &mention : generator.getMentions()) {
        for (qsizetype i = 0; mention.isDefinedAbbreviation && i < mention.candidates.size(); ++i) {
            const ConceptCandidate &candidate = mention.candidates[i];
            const bool isDefinedConcept = candidate.abbreviationMatch != AbbreviationMatch::NotDefined;
            rows.setRow(
                mention, i,
                {toIndicator(candidate.abbreviationMatch == AbbreviationMatch::Full),
                 toIndicator(candidate.abbreviationMatch == AbbreviationMatch::Partial),
                 toIndicator(candidate.abbreviationMatch == AbbreviationMatch::Loose), toIndicator(!isDefinedConcept),
                 isDefinedConcept
                     ? computeLogOdds(generator.getStatistics().getFrequency(CounterKind::Surface, mention.longForm))
                     : missingValue,
                 isDefinedConcept
                     ? computeLogCount(generator.getStatistics()
                                           .getFrequency(CounterKind::SurfaceAsConcept,
                                                         combineHashes(mention.longForm, candidate.cuiHash))
                                           .positiveCount)
                     : missingValue});
        }
    }
}

/// Scores `mention` on its own. The score is a feature of the mentions that overlap it.
float computeStandaloneScore(const MentionCandidate &mention, float logOdds)
{
    return !std::isnan(logOdds) ? logOdds : mention.candidates[0].matchType < MatchType::Reordered ? 1.0F : -1.0F;
}

void computeMentionFeatures(const CandidateGenerator &generator, const FeatureRows &rows)
{
    const CorpusStatistics &statistics = generator.getStatistics();
    const WordSequence &words = generator.getWords();
    const std::vector<MentionCandidate> &mentions = generator.getMentions();
    std::vector<Frequency> frequencies;
    std::vector<float> standaloneScores;
    standaloneScores.reserve(mentions.size());
    for (const MentionCandidate &mention : mentions)
        standaloneScores.push_back(computeStandaloneScore(
            mention,
            computeLogOdds(frequencies.emplace_back(statistics.getFrequency(CounterKind::Surface, mention.surface)))));
    // Enclosing, nested, crossing.
    std::vector<std::array<float, 3>> overlapScores(mentions.size(), {missingValue, missingValue, missingValue});
    for (std::size_t i = 0; i < mentions.size(); ++i) {
        for (std::size_t j = i + 1; j < mentions.size() && mentions[j].wordSpan.start < mentions[i].wordSpan.end; ++j) {
            const bool contains = mentions[i].wordSpan.contains(mentions[j].wordSpan);
            overlapScores[j].at(contains ? 0 : 2) =
                std::fmax(overlapScores[j].at(contains ? 0 : 2), standaloneScores[i]);
            overlapScores[i].at(contains ? 1 : 2) =
                std::fmax(overlapScores[i].at(contains ? 1 : 2), standaloneScores[j]);
        }
    }
    for (std::size_t i = 0; i < mentions.size(); ++i) {
        const MentionCandidate &mention = mentions[i];
        const auto computeInsideLogOdds = [&](int word, int gap) {
            return words.getGapBefore(gap) > Gap::Hyphen ? missingValue : computeLogOdds(words[word].insideFrequency);
        };
        float minLogFrequency = 0;
        for (int word = mention.wordSpan.start; word < mention.wordSpan.end; ++word)
            minLogFrequency = std::min(minLogFrequency, words[word].logFrequency);
        const Span span = mention.wordSpan;
        rows.setRow(
            mention, 0,
            {missingValue, missingValue, missingValue, computeLogOdds(frequencies[i]),
             computeLogCount(frequencies[i].totalCount),
             computeLogOdds(statistics.getFrequency(CounterKind::SurfaceInDocuments, mention.surface)),
             computeLogOdds(statistics.getFrequency(CounterKind::CasedSurface, mention.casedSurface)),
             computeLogOdds(statistics.getFrequency(CounterKind::WordBefore, computeNeighborKey(words, span, false))),
             computeLogOdds(statistics.getFrequency(CounterKind::WordAfter, computeNeighborKey(words, span, true))),
             computeInsideLogOdds(span.start - 1, span.start), computeInsideLogOdds(span.end, span.end),
             computeLogOdds(words[span.start].insideFrequency), computeLogOdds(words[span.end - 1].insideFrequency),
             float(words.getGapBefore(span.start)), float(words.getGapBefore(span.end)), overlapScores[i][0],
             overlapScores[i][1], overlapScores[i][2], minLogFrequency});
        for (qsizetype candidateIndex = 0; candidateIndex < mention.candidates.size(); ++candidateIndex) {
            constexpr std::size_t featureCount = 19;
            if (candidateIndex > 0)
                std::copy_n(rows.getRow(mention), featureCount, rows.getRow(mention, candidateIndex));
            const Frequency conceptFrequency =
                statistics.getFrequency(CounterKind::CandidateConcept, mention.candidates[candidateIndex].cuiHash);
            rows.setRow(mention, candidateIndex,
                        {computeLogOdds(conceptFrequency), computeLogCount(conceptFrequency.totalCount),
                         computeLogOdds(statistics.getFrequency(
                             CounterKind::CandidateType,
                             computeTypeKey(generator.getModel(), mention.candidates[candidateIndex].conceptId)))});
        }
    }
}

void computePriorFeatures(const CandidateGenerator &generator, const FeatureRows &rows)
{
    const CorpusStatistics &statistics = generator.getStatistics();
    std::vector<std::array<float, 3>> counts;
    for (const MentionCandidate &mention : generator.getMentions()) {
        counts.clear();
        std::array<float, 3> totals{};
        for (const ConceptCandidate &candidate : mention.candidates) {
            const HashKey surfaceConceptKey = combineHashes(mention.surface, candidate.cuiHash);
            counts.push_back(
                {statistics.getFrequency(CounterKind::SurfaceAsConcept, surfaceConceptKey).positiveCount,
                 mention.wordSpan.getLength() == 1 && mention.isAmbiguous()
                     ? statistics.getFrequency(CounterKind::InitialsAsConcept, surfaceConceptKey).positiveCount
                     : 0,
                 statistics.getFrequency(CounterKind::ConceptInDocuments, candidate.cuiHash).positiveCount});
            std::ranges::transform(totals, counts.back(), totals.begin(), std::plus());
        }
        for (qsizetype i = 0; i < mention.candidates.size(); ++i) {
            const auto &candidateCounts = counts[std::size_t(i)];
            const auto computeLogFraction = [&](std::size_t countIndex) {
                return mention.candidates.size() == 1
                           ? 0
                           : std::log((candidateCounts.at(countIndex) + 0.3F) /
                                      (totals.at(countIndex) + 0.3F * float(mention.candidates.size())));
            };
            const ConceptCandidate &candidate = mention.candidates[i];
            rows.setRow(
                mention, i,
                {computeLogCount(candidateCounts[0]), computeLogFraction(0), computeLogCount(candidateCounts[1]),
                 computeLogFraction(1), computeLogCount(candidateCounts[2]), computeLogFraction(2),
                 mention.isAmbiguous()
                     ? computeLogCount(
                           statistics.getFrequency(CounterKind::ConceptInUnlabeledDocuments, candidate.cuiHash)
                               .positiveCount)
                     : missingValue,
                 computeLogCount(float(
                     std::max<std::int64_t>(generator.getModel().getTraining(candidate.conceptId).trainCount, 0))),
                 computeLogCount(
                     float(std::max<std::int64_t>(generator.getModel().getNameTrainCount(candidate.name), 0)))});
        }
    }
}

} // namespace

FeatureGroup createNameFeatureGroup()
{
    return {"name",
            Tr::tr("How the words match a name"),
            {{"looseness"},
             {"other_case", -1},
             {"inexact"},
             {"substituted"},
             {"support", 0.4F},
             {"primary", 0.3F},
             {"doubted", -2.5F},
             {"rivals"},
             {"words"},
             {"letters"},
             {"capitals"},
             {"capital"},
             {"digit"},
             {"rule_odds", 0.3F}},
            createStatelessFactory(computeNameFeatures)};
}

FeatureGroup createAbbreviationFeatureGroup()
{
    return {"abbreviation",
            Tr::tr("An abbreviation defined in the note"),
            {{"whole", 2},
             {"partial", -3},
             {"loose", -3},
             {"defined_otherwise", -5},
             {"long_form_odds", 0.3F},
             {"long_form_uses"}},
            createStatelessFactory(computeAbbreviationFeatures)};
}

FeatureGroup createMentionFeatureGroup()
{
    return {"mention",
            Tr::tr("How often such words are a real mention"),
            {{"concept_odds"},
             {"concept_seen"},
             {"type_odds"},
             {"surface_odds", 1},
             {"surface_seen"},
             {"surface_odds_by_note", 0.4F},
             {"written_odds"},
             {"before_odds"},
             {"after_odds"},
             {"before_inside"},
             {"after_inside"},
             {"first_inside"},
             {"last_inside"},
             {"gap_before"},
             {"gap_after"},
             {"around", -1},
             {"inside"},
             {"across"},
             {"rarest_word"}},
            createStatelessFactory(computeMentionFeatures)};
}

FeatureGroup createPriorFeatureGroup()
{
    return {"prior",
            Tr::tr("How common this meaning is"),
            {{"uses", 0.3F},
             {"share", 0.5F},
             {"initials", 0.2F},
             {"initials_share"},
             {"notes"},
             {"notes_share"},
             {"unlabelled", 0.1F},
             {"trained", 0.1F, true},
             {"name_trained", 0, true}},
            createStatelessFactory(computePriorFeatures)};
}

} // namespace catscope::ranking
