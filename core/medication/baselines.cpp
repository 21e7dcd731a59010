#include "core/medication/baselines.h"

#include "core/math/random.h"

#include <Eigen/Core>

namespace catscope::medication {
namespace {

/// Recommends the drugs that `selectDrugs` returns. Both these and the other drugs are ranked by `frequencies`.
Predictor makeRuleBasedPredictor(const std::vector<float> &frequencies,
                                 const std::function<CodeSet(const PredictionInput &)> &selectDrugs)
{
    return [&frequencies, selectDrugs](std::span<const PredictionInput> inputs) {
        std::vector<float> probabilities;
        for (const PredictionInput &input : inputs) {
            const std::size_t offset = probabilities.size();
            std::ranges::transform(frequencies, std::back_inserter(probabilities),
                                   [](float frequency) { return frequency * recommendationThreshold; });
            for (const int drug : selectDrugs(input))
                probabilities[offset + std::size_t(drug)] += 1 - recommendationThreshold;
        }
        return probabilities;
    };
}

CodeSet getLastPrescribedDrugs(const PredictionInput &input)
{
    const auto lastVisit = std::find_if(input.previousVisits.rbegin(), input.previousVisits.rend(),
                                        [](const VisitCodes &visit) { return !visit[Drug].empty(); });
    return lastVisit == input.previousVisits.rend() ? CodeSet() : (*lastVisit)[Drug];
}

/// One binary classifier per drug, on the same input as G-BERT: the diagnoses, and the fraction of previous visits with
/// each code.
class LogisticRegression {
public:
    LogisticRegression(const Cohort &cohort, const std::vector<float> &frequencies)
        : m_diagnosisCount(int(cohort.codeLists[Diagnosis].codes.size())),
          m_weights(WeightMatrix::Zero(std::ssize(frequencies), 1 + 2 * m_diagnosisCount + std::ssize(frequencies)))
    {
        const Eigen::Map<const Eigen::ArrayXf> priors(frequencies.data(), std::ssize(frequencies));
        m_weights.col(0) = (priors / (1 - priors)).log();
    }

    /// Trains with AdaGrad and early stopping. Keeps the weights of the best epoch on `validationSet` and returns its
    /// selection metric.
    double fit(const PredictionDataset &trainingSet, const PredictionDataset &validationSet, float learningRate,
               quint64 seed, const Progress &progress)
    {
        constexpr int maxEpochCount = 30;
        constexpr int maxEpochsWithoutImprovement = 3;
        WeightMatrix squaredGradientSums = WeightMatrix::Constant(m_weights.rows(), m_weights.cols(), 1);
        WeightMatrix bestWeights = m_weights;
        std::pair bestScore(-1.0, 0);
        std::vector<std::size_t> order(trainingSet.inputs.size());
        std::iota(order.begin(), order.end(), 0);
        Random random(seed);
        for (int epoch = 0; epoch < maxEpochCount && epoch <= bestScore.second + maxEpochsWithoutImprovement; ++epoch) {
            random.shuffle(order);
            for (const std::size_t i : order) {
                progress.report(epoch, maxEpochCount);
                const Features features = computeFeatures(trainingSet.inputs[i]);
                Eigen::ArrayXf errors = computeProbabilities(features);
                for (const int drug : trainingSet.targetDrugs[i])
                    errors[drug] -= 1;
                for (const auto &[feature, value] : features) {
                    squaredGradientSums.col(feature) += (value * errors).square();
                    m_weights.col(feature) -= learningRate * value * errors * squaredGradientSums.col(feature).rsqrt();
                }
            }
            if (const double metric =
                    evaluatePredictor(makePredictor(), validationSet, progress.createCancelOnly()).getSelectionMetric();
                metric > bestScore.first) {
                bestScore = {metric, epoch};
                bestWeights = m_weights;
            }
        }
        m_weights = std::move(bestWeights);
        return bestScore.first;
    }

    Predictor makePredictor() const
    {
        return [this](std::span<const PredictionInput> inputs) {
            std::vector<float> probabilities;
            for (const PredictionInput &input : inputs)
                std::ranges::copy(computeProbabilities(computeFeatures(input)), std::back_inserter(probabilities));
            return probabilities;
        };
    }

private:
    using WeightMatrix = Eigen::ArrayXXf; ///< One row per drug, one column per feature.
    using Features = std::map<int, float>;

    Features computeFeatures(const PredictionInput &input) const
    {
        Features features{{0, 1}};
        for (const int code : input.diagnoses)
            features[1 + code] = 1;
        for (const VisitCodes &visit : input.previousVisits) {
            for (const CodeKind kind : codeKinds) {
                for (const int code : visit[kind])
                    features[1 + (1 + kind) * m_diagnosisCount + code] += 1 / float(input.previousVisits.size());
            }
        }
        return features;
    }

    Eigen::ArrayXf computeProbabilities(const Features &features) const
    {
        Eigen::ArrayXf logits = Eigen::ArrayXf::Zero(m_weights.rows());
        for (const auto &[feature, value] : features)
            logits += value * m_weights.col(feature);
        return logits.logistic();
    }

    int m_diagnosisCount;
    WeightMatrix m_weights;
};

Scores evaluateLogisticRegression(const Cohort &cohort, const std::vector<float> &frequencies,
                                  const PredictionDataset &testSet, quint64 seed, const Progress &progress)
{
    PredictionDataset trainingSet;
    for (const Patient &patient : cohort.patients) {
        for (std::size_t visit = 0; visit < patient.visits.size() && getSplit(patient, seed) == PatientSplit::Training;
             ++visit)
            trainingSet.add(patient, visit);
    }
    const PredictionDataset validationSet = buildEvaluationSet(cohort, PatientSplit::Validation, seed);
    constexpr std::array learningRates{0.1F, 0.3F, 1.0F, 3.0F};
    std::pair bestResult(-1.0, Scores());
    for (std::size_t i = 0; i < learningRates.size(); ++i) {
        LogisticRegression regression(cohort, frequencies);
        const Progress runProgress = progress.createStep(i, learningRates.size());
        if (const double metric = regression.fit(trainingSet, validationSet, learningRates.at(i), seed, runProgress);
            metric > bestResult.first)
            bestResult = {metric, evaluatePredictor(regression.makePredictor(), testSet, progress.createCancelOnly())};
    }
    return bestResult.second;
}

} // namespace

std::vector<float> computeCodeFrequencies(const Cohort &cohort, CodeKind kind, quint64 seed)
{
    std::vector<double> counts(cohort.codeLists[kind].codes.size(), 0.5);
    double visitCount = 1;
    for (const Patient &patient : cohort.patients) {
        for (const VisitCodes &visit :
             std::span(patient.visits)
                 .first(getSplit(patient, seed) == PatientSplit::Training ? patient.visits.size() : 0)) {
            ++visitCount;
            for (const int code : visit[kind])
                ++counts[code];
        }
    }
    std::vector<float> frequencies;
    std::ranges::transform(counts, std::back_inserter(frequencies),
                           [&](double count) { return std::min(float(count / visitCount), 0.9999F); });
    return frequencies;
}

std::vector<NamedScores> evaluateBaselines(const Cohort &cohort, quint64 seed, const Progress &progress)
{
    const PredictionDataset testSet = buildEvaluationSet(cohort, PatientSplit::Test, seed);
    const std::vector<float> frequencies = computeCodeFrequencies(cohort, Drug, seed);
    const std::vector<CodeSet> trainingDrugs = buildEvaluationSet(cohort, PatientSplit::Training, seed).targetDrugs;
    const double totalDrugCount = std::transform_reduce(trainingDrugs.begin(), trainingDrugs.end(), 0.0, std::plus(),
                                                        [](const CodeSet &set) { return double(set.size()); });
    CodeSet mostFrequentDrugs = argsortDescending(frequencies);
    mostFrequentDrugs.resize(std::size_t(std::lround(totalDrugCount / double(trainingDrugs.size()))));
    return {{"commonest",
             evaluatePredictor(
                 makeRuleBasedPredictor(frequencies, [&](const PredictionInput &) { return mostFrequentDrugs; }),
                 testSet, progress.createCancelOnly())},
            {"repeat", evaluatePredictor(makeRuleBasedPredictor(frequencies, getLastPrescribedDrugs), testSet,
                                         progress.createCancelOnly())},
            {"logistic_regression", evaluateLogisticRegression(cohort, frequencies, testSet, seed, progress)}};
}

} // namespace catscope::medication
