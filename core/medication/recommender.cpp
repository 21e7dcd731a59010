#include "core/medication/recommender.h"

#include "core/math/vectors.h"
#include "core/medication/baselines.h"
#include "core/medication/network_weights.h"
#include "core/neural/neural.h"

namespace catscope::medication {

std::vector<const Recommendation::Attribution *> Recommendation::getSortedAttributions(int drug) const
{
    std::vector<const Attribution *> sorted;
    std::ranges::transform(attributions, std::back_inserter(sorted),
                           [](const Attribution &attribution) { return &attribution; });
    std::ranges::stable_sort(sorted, std::greater(),
                             [&](const Attribution *attribution) { return std::abs(getEffect(*attribution, drug)); });
    return sorted;
}

Recommender::Recommender(TrainedNetwork trainedNetwork, int threadCount)
    : m_trainedNetwork(std::move(trainedNetwork)),
      m_network(neural::loadModule().gBert->makePredictor(makeGBertConfig(m_trainedNetwork.codeLists,
                                                                          m_trainedNetwork.options.hiddenSize,
                                                                          m_trainedNetwork.options.usesOntology),
                                                          std::exchange(m_trainedNetwork.weights, {}), threadCount))
{
    const auto hiddenSize = std::size_t(m_trainedNetwork.options.hiddenSize);
    for (const CodeKind kind : codeKinds) {
        m_codeVectors[kind] = m_network->getCodeVectors(kind);
        Eigen::Map<Eigen::MatrixXf> vectors(m_codeVectors[kind].data(), Eigen::Index(hiddenSize),
                                            Eigen::Index(m_codeVectors[kind].size() / hiddenSize));
        // Center the vectors: their common component would make all cosine similarities high.
        vectors.colwise() -= vectors.rowwise().mean().eval();
        for (auto vector : vectors.colwise())
            vector.normalize();
        vectors = vectors.array().isFinite().select(vectors, 0);
    }
}

Predictor Recommender::makePredictor() const
{
    return [this](std::span<const PredictionInput> inputs) { return m_network->predict(inputs); };
}

Recommendation Recommender::recommendDrugs(const PredictionInput &input, const Progress &progress) const
{
    constexpr std::size_t maxAblatedVisitCount = 200;
    Recommendation recommendation;
    std::vector<PredictionInput> inputs{input};
    for (const int code : input.diagnoses) {
        std::erase(inputs.emplace_back(input).diagnoses, code);
        recommendation.attributions.push_back({false, code, {}});
    }
    for (std::size_t i = input.previousVisits.size() - std::min(input.previousVisits.size(), maxAblatedVisitCount);
         i < input.previousVisits.size(); ++i) {
        inputs.emplace_back(input).excludedVisit = &input.previousVisits[i];
        recommendation.attributions.push_back({true, int(i), {}});
    }
    const auto storeProbabilities = [&](std::size_t i, std::span<const float> probabilities) {
        (i == 0 ? recommendation.probabilities : recommendation.attributions[i - 1].ablatedProbabilities)
            .assign(probabilities.begin(), probabilities.end());
    };
    forEachPrediction(makePredictor(), inputs, storeProbabilities, progress);
    return recommendation;
}

std::vector<std::pair<int, float>> Recommender::findNearestCodes(CodeKind kind, int code, std::size_t limit) const
{
    const auto hiddenSize = std::size_t(m_trainedNetwork.options.hiddenSize);
    const auto getCodeVector = [&](std::size_t codeIndex) {
        return mapVector(&m_codeVectors[kind][codeIndex * hiddenSize], hiddenSize);
    };
    std::vector<float> cosines;
    cosines.reserve(m_trainedNetwork.codeLists[kind].codes.size());
    for (std::size_t otherCode = 0; otherCode < m_trainedNetwork.codeLists[kind].codes.size(); ++otherCode)
        cosines.push_back(getCodeVector(otherCode).dot(getCodeVector(std::size_t(code))));
    std::vector<std::pair<int, float>> nearest;
    for (const int otherCode : argsortDescending(cosines)) {
        if (otherCode != code && nearest.size() < limit)
            nearest.emplace_back(otherCode, cosines[otherCode]);
    }
    return nearest;
}

std::vector<NamedScores> Recommender::evaluate(const Cohort &cohort, const Progress &progress) const
{
    const NetworkOptions &options = m_trainedNetwork.options;
    std::vector<NamedScores> results{
        {options.getMethodKey(),
         evaluatePredictor(makePredictor(), buildEvaluationSet(cohort, PatientSplit::Test, options.seed),
                           progress.createSubrange(0, 0.2))}};
    std::ranges::copy(evaluateBaselines(cohort, options.seed, progress.createSubrange(0.2, 1)),
                      std::back_inserter(results));
    return results;
}

} // namespace catscope::medication
