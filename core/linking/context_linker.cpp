#include "core/linking/context_linker.h"

#include "core/linking/frequency_boost.h"
#include "core/linking/quirks.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <cmath>

namespace catscope {

double computeTypeWeight(double typeSimilarity, const LinkerOptions &options)
{
    return 1 / (1 + std::exp(-options.sharpness * (typeSimilarity - options.midpoint)));
}

ContextLinker::ContextLinker(const TokenStream &tokens, const LinkerOptions &options)
    : m_tokens(tokens), m_model(tokens.getModel()), m_config(m_model.getConfig()), m_options(options), m_context(tokens)
{
    resolveTypeFilter();
}

void ContextLinker::resolveTypeFilter()
{
    if (m_filter.isEmpty())
        return;
    m_allowedTypes.assign(m_model.getTypes().size(), m_config.allowedCuis.isEmpty());
    for (const QString &cui : m_config.allowedCuis) {
        for (const TypeId type : m_model.getConceptTypes(m_model.findConcept(cui)))
            m_allowedTypes[type] = true;
    }
    for (TypeId type = 0; type < m_allowedTypes.size(); ++type) {
        if (m_allowedTypes[type] && quirks::isTypeFilteredOut(m_config, m_model.getTypes()[type]))
            m_allowedTypes[type] = false;
    }
}

bool ContextLinker::isTrained(const TrainingView &training) const
{
    return training.windowMask != 0 && training.trainCount >= m_config.trainCountThreshold;
}

double ContextLinker::computeSimilarity(const TrainingView &training) const
{
    return isTrained(training) ? m_context.computeSimilarity(training) : untrainedSimilarity;
}

double ContextLinker::computeFrequencyFactor(std::int64_t trainingCount, std::int64_t minTrainingCount) const
{
    if (m_config.frequencyBoost <= 0)
        return 1;
    return 1 + computeLogCountRatio(trainingCount, minTrainingCount) * m_config.frequencyBoost;
}

const MentionExplanation &ContextLinker::disambiguateMention(const DetectedMention &mention)
{
    auto &candidates = m_result.candidates;
    candidates.clear();
    m_result.name = mention.name;
    m_result.bestIndex = -1;
    for (const Candidate &candidate : m_model.getCandidates(mention.name))
        candidates.push_back({.conceptId = candidate.conceptId,
                              .status = candidate.status,
                              .passesFilter = isAllowed(candidate.conceptId)});

    if (candidates.size() == 1 && !requiresDisambiguation(candidates.front().status) &&
        unicode::countCodePoints(m_model.getName(mention.name)) >= m_config.disambiguationLengthLimit)
        scoreOnlyCandidate(mention);
    else
        compareCandidates(mention);
    m_result.status = applyThreshold();
    return m_result;
}

void ContextLinker::scoreOnlyCandidate(const DetectedMention &mention)
{
    CandidateScore &candidate = m_result.candidates.front();
    m_result.bestIndex = 0;
    m_result.scoringMethod =
        m_config.alwaysCalculateSimilarity ? ScoringMethod::OnlyCandidateScored : ScoringMethod::OnlyCandidate;
    candidate.score = 1;
    if (m_result.scoringMethod == ScoringMethod::OnlyCandidate)
        return;
    m_context.computeVectors(mention.tokenSpan);
    const TrainingView training = m_model.getTraining(candidate.conceptId);
    candidate.isScored = true;
    candidate.isTrained = isTrained(training);
    candidate.conceptSimilarity = computeSimilarity(training);
    candidate.score = candidate.uncappedScore = candidate.scoreAfterPrimaryBoost = candidate.interpolatedScore =
        candidate.conceptSimilarity;
}

void ContextLinker::compareCandidates(const DetectedMention &mention)
{
    m_result.scoringMethod = ScoringMethod::ContextSimilarity;
    for (const CandidateScore &candidate : m_result.candidates) {
        if (const float *vectors = m_model.getTraining(candidate.conceptId).vectors)
            prefetch({vectors, m_config.windows.size() * m_model.getDimensionCount()});
    }
    m_context.computeVectors(mention.tokenSpan);
    if (m_options.linker == twoStepLinkerId)
        scoreTypes();

    std::int64_t minTrainingCount = std::numeric_limits<std::int64_t>::max();
    for (CandidateScore &candidate : m_result.candidates) {
        candidate.isScored = candidate.passesFilter || !m_config.filterBeforeDisambiguation;
        if (!candidate.isScored)
            continue;
        const TrainingView training = m_model.getTraining(candidate.conceptId);
        minTrainingCount = std::min(minTrainingCount, training.trainCount);
        candidate.isTrained = isTrained(training);
        candidate.conceptSimilarity = computeSimilarity(training);
    }
    for (CandidateScore &candidate : m_result.candidates) {
        if (!candidate.isScored)
            continue;
        computeFinalScore(candidate, minTrainingCount);
        // Matches NumPy's argmax: the first of equal scores is selected, and so is the first NaN.
        const CandidateScore *best = m_result.getBestCandidate();
        if (!best || (!std::isnan(best->score) && !(candidate.score <= best->score)))
            m_result.bestIndex = int(&candidate - m_result.candidates.data());
    }
}

void ContextLinker::scoreTypes()
{
    const auto getTypeTraining = [this](TypeId type) { return m_model.getTraining(m_model.getTypes()[type].entryId); };
    m_typeScores.clear();
    std::int64_t minTrainingCount = std::numeric_limits<std::int64_t>::max();
    for (const CandidateScore &candidate : m_result.candidates) {
        for (const TypeId type : m_model.getConceptTypes(candidate.conceptId)) {
            if ((type < m_allowedTypes.size() && !m_allowedTypes[type]) ||
                std::ranges::count(m_typeScores, type, &TypeScore::type) > 0)
                continue;
            const TrainingView training = getTypeTraining(type);
            minTrainingCount = std::min(minTrainingCount, training.trainCount);
            const double similarity = computeSimilarity(training);
            m_typeScores.push_back({type, isTrained(training), similarity, similarity});
        }
    }
    if (m_config.frequencyBoost > 0) {
        for (TypeScore &score : m_typeScores)
            score.similarity = quirks::capScore(
                score.rawSimilarity * computeFrequencyFactor(getTypeTraining(score.type).trainCount, minTrainingCount));
    }
    // For a concept with several types MedCAT uses the last one that it iterates over; this uses the most similar one.
    for (CandidateScore &candidate : m_result.candidates) {
        for (const TypeId type : m_model.getConceptTypes(candidate.conceptId)) {
            const auto score = std::ranges::find(m_typeScores, type, &TypeScore::type);
            if (score != m_typeScores.end() &&
                (candidate.type.type == noId || score->similarity > candidate.type.similarity))
                candidate.type = *score;
        }
    }
}

void ContextLinker::computeFinalScore(CandidateScore &candidate, std::int64_t minTrainingCount) const
{
    candidate.interpolatedScore = candidate.conceptSimilarity;
    if (candidate.type.type != noId) {
        candidate.typeWeight = computeTypeWeight(candidate.type.similarity, m_options);
        candidate.interpolatedScore =
            (1 - candidate.typeWeight) * candidate.conceptSimilarity + candidate.typeWeight * candidate.type.similarity;
    }
    candidate.uncappedScore = candidate.scoreAfterPrimaryBoost = candidate.interpolatedScore;
    if (m_config.primaryNameBoost > 0 && isPrimary(candidate.status) && !(candidate.interpolatedScore <= 0)) {
        candidate.primaryNameFactor = 1 + m_config.primaryNameBoost;
        candidate.uncappedScore = candidate.interpolatedScore * candidate.primaryNameFactor;
        candidate.scoreAfterPrimaryBoost = quirks::capScore(candidate.uncappedScore);
    }
    candidate.score = candidate.scoreAfterPrimaryBoost;
    if (m_config.frequencyBoost > 0) {
        candidate.frequencyFactor =
            computeFrequencyFactor(m_model.getTraining(candidate.conceptId).trainCount, minTrainingCount);
        candidate.uncappedScore *= candidate.frequencyFactor;
        candidate.score = quirks::capScore(candidate.scoreAfterPrimaryBoost * candidate.frequencyFactor);
    }
}

LinkStatus ContextLinker::applyThreshold()
{
    const CandidateScore *winner = m_result.getBestCandidate();
    m_result.threshold = m_options.threshold;
    if (!winner)
        return m_result.candidates.empty() ? LinkStatus::NoCandidates : LinkStatus::Filtered;
    if (m_config.dynamicThreshold)
        m_result.threshold *= m_model.getTraining(winner->conceptId).confidence;
    if (!winner->passesFilter)
        return LinkStatus::Filtered;
    if (winner->score >= m_result.threshold)
        return LinkStatus::Linked;
    const bool areAllUntrained = std::ranges::none_of(m_result.candidates, &CandidateScore::isTrained);
    return winner->isScored && areAllUntrained ? LinkStatus::Untrained : LinkStatus::BelowThreshold;
}

MentionExplanation ContextLinker::explainMention(const DetectedMention &mention) const
{
    MentionExplanation record = m_result;
    record.span = m_tokens.toCharacterSpan(mention.tokenSpan);
    if (record.scoringMethod == ScoringMethod::OnlyCandidate)
        return record;

    for (const ContextVectors::Word &word : m_context.getWords())
        record.contextWords.push_back(
            {m_tokens.toCharacterSpan({word.token, word.token + 1}), std::vector<float>(record.candidates.size())});
    for (const CandidateScore &candidate : record.candidates) {
        const TrainingView conceptTraining =
            candidate.isTrained ? m_model.getTraining(candidate.conceptId) : TrainingView{};
        const TrainingView typeTraining = candidate.type.isTrained
                                              ? m_model.getTraining(m_model.getTypes()[candidate.type.type].entryId)
                                              : TrainingView{};
        const std::size_t index = record.windowSimilarities.size();
        auto &windows = record.windowSimilarities.emplace_back();
        for (std::size_t window = 0; window < m_config.windows.size(); ++window)
            windows.push_back({m_context.computeWindowSimilarity(conceptTraining, window),
                               m_context.computeWindowSimilarity(typeTraining, window)});

        const auto addAttributions = [&](const TrainingView &target, double factor) {
            if (target.windowMask == 0 || !std::isfinite(factor))
                return;
            const std::vector<double> attributions = m_context.computeAttributions(target);
            for (std::size_t word = 0; word < attributions.size(); ++word)
                record.contextWords[word].attributions[index] += float(factor * attributions[word]);
        };
        addAttributions(conceptTraining, 1 - candidate.typeWeight);
        addAttributions(typeTraining, candidate.typeWeight * candidate.type.similarity / candidate.type.rawSimilarity);
    }
    std::ranges::sort(record.contextWords, {}, &ContextWord::span);
    return record;
}

} // namespace catscope
