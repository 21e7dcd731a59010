#include "core/linkers/combined/combined_linker.h"

#include "core/base/cbor.h"
#include "core/linkers/combined/default_ranker.h"
#include "core/linkers/combined/registration.h"

namespace catscope::ranking {
namespace {

constexpr int combinedLinkerFormatVersion = 3;

/// Returns the log odds that any of the candidates with `scores` is correct.
float computeMentionLogOdds(std::span<const float> scores)
{
    const float maxScore = std::ranges::max(scores);
    float sum = 0;
    for (const float score : scores)
        sum += scores.size() == 1 ? 1 : std::exp(score - maxScore);
    return maxScore + std::log(sum);
}

/// Returns true if the match changes a word in a way that neither the terminology nor the sentence confirms.
bool isLooseVariant(const ConceptCandidate &candidate)
{
    const NameMatch *match = candidate.match;
    return match && (match->substitutedCount + match->skippedCount + match->headingCount > 0 ||
                     (match->derivedCount > 0 && match->correctedCount == 0) ||
                     (match->conjunctWordCount > 0 && !match->hasParallelMatch) ||
                     (match->omittedStem != noId && !match->isOmissionImplied));
}

} // namespace

std::shared_ptr<const CombinedLinkerModel> CombinedLinkerModel::loadFromModel(const Model &model)
{
    if (!model.findLinkerState(getLinkerName(combinedLinkerId))) {
        CorpusStatistics statistics;
        statistics.meanVector.resize(qsizetype(model.getDimensionCount()));
        return std::make_shared<const CombinedLinkerModel>(
            CombinedLinkerModel{statistics, createInitialRanker(selectFeatureGroups(model, {})), false, false});
    }
    return getDecodedLinkerState<CombinedLinkerModel>(model, combinedLinkerId, [&](const QByteArray &bytes) {
        const QCborValue content = decodeVersionedMap(bytes, combinedLinkerFormatVersion);
        CombinedLinkerModel linkerModel{CorpusStatistics(content["memory"], model.getDimensionCount()),
                                        Ranker(content["ranker"]), content["format"].toInteger() < 2};
        if (content["format"].toInteger() < 3)
            linkerModel.ranker.appendMatchFeatures();
        return linkerModel;
    });
}

QByteArray CombinedLinkerModel::serialize(const CorpusStatistics &statistics, const Ranker &ranker)
{
    return QCborMap{
        {"format", combinedLinkerFormatVersion}, {"memory", statistics.toCbor()}, {"ranker", ranker.toCbor()}}
        .toCborValue()
        .toCbor();
}

CombinedLinker::CombinedLinker(const TokenStream &tokens, const LinkerOptions &options)
    : m_linkerModel(CombinedLinkerModel::loadFromModel(tokens.getModel())),
      m_defaultRanker(createDefaultRanker(m_linkerModel->ranker.featureGroups)),
      m_generator(tokens, m_linkerModel->statistics), m_extractor(m_generator, m_linkerModel->ranker.featureGroups),
      m_filter(tokens.getModel()), m_threshold(options.minProbability)
{
    m_generator.configureForFeatureGroups(m_linkerModel->ranker.featureGroups);
}

std::span<LinkingResult> CombinedLinker::linkMentions(std::span<const DetectedMention> detectedMentions,
                                                      Explanation *explanation)
{
    m_generator.generateCandidates(detectedMentions);
    throwIfCanceled();
    const std::span<const float> rows = m_extractor.extractFeatures(explanation);
    m_linkerModel->ranker.scoreRows(rows, m_scores);
    m_defaultRanker.scoreRows(rows, m_defaultScores);
    m_corpusSimilarity = m_linkerModel->statistics.profile.computeSimilarity(m_generator.getWords());
    const std::vector<MentionCandidate> &mentions = m_generator.getMentions();
    m_results.resize(std::max(m_results.size(), mentions.size()));
    for (std::size_t i = 0; i < mentions.size(); ++i) {
        throwIfCanceled();
        m_results[i].tokenSpan = mentions[i].tokenSpan;
        scoreCandidates(mentions[i], rows, explanation != nullptr, m_results[i].explanation);
    }
    rejectCrossingVariants();
    return std::span(m_results).first(mentions.size());
}

// Annotator keeps the longer of two overlapping links. That is the more specific one only if it contains the other.
void CombinedLinker::rejectCrossingVariants()
{
    const std::vector<MentionCandidate> &mentions = m_generator.getMentions();
    const auto getScore = [this](std::size_t index) {
        const MentionExplanation &record = m_results[index].explanation;
        return record.status == LinkStatus::Linked ? record.getBestCandidate()->score : -1;
    };
    for (std::size_t i = 0; i < mentions.size(); ++i) {
        const Span span = mentions[i].tokenSpan;
        for (std::size_t j = i + 1; j < mentions.size() && mentions[j].tokenSpan.start < span.end && getScore(i) >= 0;
             ++j) {
            const auto [loser, winner] = getScore(i) < getScore(j) ? std::pair(i, j) : std::pair(j, i);
            if (getScore(j) < 0 || span.contains(mentions[j].tokenSpan) || mentions[j].tokenSpan.contains(span) ||
                !mentions[loser].candidates[0].match)
                continue;
            m_results[loser].explanation.status = LinkStatus::Overlapped;
            m_results[loser].explanation.overlappedBy =
                m_generator.getTokens().toCharacterSpan(mentions[winner].tokenSpan);
        }
    }
}

float CombinedLinker::computePriorCorrection(const MentionCandidate &mention, float difference) const
{
    constexpr float contextDependentPenalty = 5;
    const CorpusStatistics &statistics = m_linkerModel->statistics;
    const ConceptCandidate &candidate = mention.candidates[0];
    if (!m_linkerModel->isTrained)
        return difference;
    if (m_linkerModel->ranker.predatesMatchFeatures)
        return candidate.match && !mention.isDefinedAbbreviation ? std::min(difference, 0.0F) : 0;
    if (statistics.getFrequency(CounterKind::RejectedSurface, mention.surface).totalCount > 0)
        return 0;
    const bool isExactName = candidate.matchType < MatchType::Reordered && !mention.isDefinedAbbreviation;
    const Frequency frequency = statistics.getFrequency(CounterKind::Surface, mention.surface);
    // Without fully annotated documents, the training data is evidence about the confirmed surfaces, and about the
    // contexts of ambiguous names.
    if (statistics.profile.isEmpty() && isExactName && mention.isAmbiguous())
        return 0;
    if (statistics.profile.isEmpty() && frequency.positiveCount > 0)
        return std::max(difference, 0.0F);
    if (isExactName && mention.isAmbiguous())
        return (1 - m_corpusSimilarity) * std::min(difference, 0.0F);
    // Such a spelling or name is a candidate only because of the training corpus.
    if (m_corpusSimilarity < 1 && frequency.positiveCount > 0 &&
        (candidate.matchType == MatchType::DifferentCase ||
         (mention.termSpan.getLength() > 1 && m_generator.isContextDependentName(mention))))
        return (1 - m_corpusSimilarity) * (difference - contextDependentPenalty);
    // How reliable loose variants are depends on the terminology more than on the corpus.
    if (isLooseVariant(candidate) && !statistics.profile.isEmpty())
        return (1 - m_corpusSimilarity) * std::min(difference, difference / 2);
    const bool isUnseen = frequency.totalCount == 0 && candidate.matchType == MatchType::Exact &&
                          statistics.getFrequency(CounterKind::CandidateConcept, candidate.cuiHash).totalCount == 0;
    return isExactName && isUnseen && difference > 0 ? difference : (1 - m_corpusSimilarity) * difference;
}

void CombinedLinker::scoreCandidates(const MentionCandidate &mention, std::span<const float> rows, bool isExplained,
                                     MentionExplanation &record)
{
    const std::span scores(&m_scores[mention.firstRow], std::size_t(mention.candidates.size()));
    const float correction = computePriorCorrection(
        mention, computeMentionLogOdds(std::span(m_defaultScores).subspan(mention.firstRow, scores.size())) -
                     computeMentionLogOdds(scores));
    for (float &score : scores)
        score += correction;
    record.noMentionProbability = toProbabilities(scores);
    record.candidates.clear();
    for (const ConceptCandidate &candidate : mention.candidates) {
        const std::size_t index = record.candidates.size();
        CandidateScore &score = record.candidates.emplace_back(
            CandidateScore{candidate.conceptId, candidate.status, m_filter.isAllowed(candidate.conceptId), true, true});
        score.score = scores[index];
        if (!isExplained)
            continue;
        score.contributions = m_linkerModel->ranker.explainScore(
            rows.subspan((mention.firstRow + index) * m_extractor.getFeatureCount(), m_extractor.getFeatureCount()));
        score.contributions.push_back({"default", Tr::tr("The default, where training is no evidence"), correction});
    }
    record.scoringMethod = ScoringMethod::Ranker;
    record.bestIndex = int(std::ranges::max_element(scores) - scores.begin());
    record.name = mention.candidates[record.bestIndex].name;
    record.threshold = m_threshold;
    if (isExplained)
        m_generator.explainMatch(mention, mention.candidates[record.bestIndex], record);
    // An exact name that is probably a mention is linked even if its concept is uncertain; the low score then queues it
    // for review. Several doubtful variants, or meanings of an acronym without training, do not add up to a mention.
    const bool needsOneConcept =
        (mention.candidates[0].matchType >= MatchType::Substituted && isLooseVariant(mention.candidates[0])) ||
        (!m_linkerModel->isTrained && !mention.candidates[0].match &&
         m_generator.getWords()[mention.wordSpan.start].isUppercase);
    const double probability = needsOneConcept ? record.getBestCandidate()->score : 1 - *record.noMentionProbability;
    record.status = !(probability >= m_threshold)             ? LinkStatus::BelowThreshold
                    : record.getBestCandidate()->passesFilter ? LinkStatus::Linked
                                                              : LinkStatus::Filtered;
}

} // namespace catscope::ranking
