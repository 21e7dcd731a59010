#include "core/meta_training/softmax_regression.h"

#include "core/assertion/linear_meta_model.h"
#include "core/math/lbfgs.h"

#include <cmath>
#include <limits>

namespace catscope {
namespace {

using LogitRows = std::vector<std::vector<float>>;
using ExamplePointers = std::vector<const SoftmaxExample *>;

constexpr float omittedPenalty = std::numeric_limits<float>::infinity(); ///< Fixes a weight at 0.

void computeLogits(const SoftmaxExample &example, const float *weights, std::vector<float> &logits)
{
    logits = example.priorLogits;
    for (const SparseEntry &entry : example.entries) {
        for (std::size_t label = 0; label < logits.size(); ++label)
            logits[label] += entry.value * weights[entry.feature * logits.size() + label];
    }
}

/// Returns the regularizations to try, strongest first. Each has an L2 penalty for each weight.
std::vector<std::vector<float>> createPenaltyCandidates(const std::vector<bool> &isClassFeature, std::size_t labelCount)
{
    std::vector<std::vector<float>> candidates;
    // Only the first candidate has class features, so they cannot add noise to a task that depends on single words.
    for (const auto &[wordPenalty, classPenalty] :
         {std::pair(8.0F, 0.5F), {2.0F, omittedPenalty}, {0.5F, omittedPenalty}, {0.125F, omittedPenalty}}) {
        std::vector<float> &penalties = candidates.emplace_back();
        for (const bool isClass : isClassFeature)
            penalties.insert(penalties.end(), labelCount, isClass ? classPenalty : wordPenalty);
    }
    return candidates;
}

/// Starts from the given `weights`.
void minimizeSoftmaxLoss(const ExamplePointers &examples, std::span<const float> penalties, std::vector<float> &weights,
                         const Progress &progress)
{
    std::vector<std::size_t> omittedIndices;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (std::isinf(penalties[i])) {
            omittedIndices.push_back(i);
            weights[i] = 0;
        }
    }
    std::vector<float> residuals;
    const auto computeLoss = [&](std::span<const float> point, std::span<float> gradient) {
        double loss = 0;
        for (std::size_t i = 0; i < point.size(); ++i) {
            gradient[i] = std::isinf(penalties[i]) ? 0 : penalties[i] * point[i];
            loss += 0.5 * double(gradient[i] * point[i]);
        }
        for (const SoftmaxExample *example : examples) {
            computeLogits(*example, point.data(), residuals);
            applySoftmax(residuals);
            loss -= std::log(double(residuals[std::size_t(example->label)]) + 1e-30);
            residuals[std::size_t(example->label)] -= 1;
            for (const SparseEntry &entry : example->entries) {
                for (std::size_t label = 0; label < residuals.size(); ++label)
                    gradient[entry.feature * residuals.size() + label] += entry.value * residuals[label];
            }
        }
        for (const std::size_t i : omittedIndices)
            gradient[i] = 0;
        return loss;
    };
    relations::minimizeLbfgs(computeLoss, weights, progress);
}

struct Calibration {
    float scale = 1;
    double loss = HUGE_VAL;
    std::vector<double> exampleLosses{};
};

/// Temperature scaling. As in Platt's method the targets are smoothed, so that few examples cannot give certainty.
Calibration calibrateScale(const std::vector<SoftmaxExample> &examples, const LogitRows &logitRows)
{
    const double smoothing = 1 / (double(examples.size()) + 2);
    Calibration best;
    std::vector<float> probabilities;
    for (int step = -8; step <= 8; ++step) {
        Calibration calibration{std::exp2(float(step) / 5), 0};
        for (std::size_t i = 0; i < examples.size(); ++i) {
            probabilities = logitRows[i];
            for (float &logit : probabilities)
                logit *= calibration.scale;
            applySoftmax(probabilities);
            const double probability =
                std::clamp(double(probabilities[std::size_t(examples[i].label)]), 1e-7, 1 - 1e-7);
            calibration.loss += calibration.exampleLosses.emplace_back(-(1 - smoothing) * std::log(probability) -
                                                                       smoothing * std::log(1 - probability));
        }
        best = calibration.loss < best.loss ? calibration : best;
    }
    return best;
}

/// Returns the index of the lowest loss. The first candidate, which has more features, must win by a standard error.
std::size_t selectCandidate(const std::vector<Calibration> &calibrations)
{
    const auto best = std::ranges::min_element(calibrations.begin() + 1, calibrations.end(), {}, &Calibration::loss);
    double variance = 0;
    for (std::size_t i = 0; i < best->exampleLosses.size(); ++i)
        variance += std::pow(best->exampleLosses[i] - calibrations.front().exampleLosses[i], 2);
    return best->loss - calibrations.front().loss > std::sqrt(variance) ? 0 : std::size_t(best - calibrations.begin());
}

/// Returns the out-of-fold logits for each of the candidates in `penalties`.
std::vector<LogitRows> predictOutOfFold(const std::vector<SoftmaxExample> &examples,
                                        const std::vector<std::vector<float>> &penalties, const Progress &progress)
{
    const int foldCount = examples.size() > 3000 ? 3 : examples.size() > 100 ? 5 : 10;
    const bool hasEnoughGroups =
        std::ranges::any_of(examples, [](const SoftmaxExample &entry) { return entry.group >= 2; });
    const auto getFold = [&](std::size_t index) {
        return (hasEnoughGroups ? examples[index].group : int(index)) % foldCount;
    };
    std::vector<LogitRows> logitRows(penalties.size(), LogitRows(examples.size()));
    for (int fold = 0; fold < foldCount; ++fold) {
        ExamplePointers trainingExamples;
        std::vector<std::size_t> heldOutIndices;
        for (std::size_t i = 0; i < examples.size(); ++i)
            getFold(i) == fold ? heldOutIndices.push_back(i) : trainingExamples.push_back(&examples[i]);
        std::vector<float> weights(penalties.front().size());
        for (std::size_t step = 0; step < penalties.size() && !heldOutIndices.empty(); ++step) {
            if (!trainingExamples.empty())
                minimizeSoftmaxLoss(trainingExamples, penalties[step], weights,
                                    progress.createStep(fold, foldCount).createStep(step, penalties.size()));
            for (const std::size_t i : heldOutIndices)
                computeLogits(examples[i], weights.data(), logitRows[step][i]);
        }
    }
    return logitRows;
}

bool isPredictedCorrectly(const SoftmaxExample &example, const std::vector<float> &logits)
{
    return std::ranges::max_element(logits) - logits.begin() == example.label;
}

} // namespace

SoftmaxFit fitSoftmaxRegression(const std::vector<SoftmaxExample> &examples, const std::vector<bool> &isClassFeature,
                                bool requiresImprovement, const Progress &progress)
{
    const std::vector<std::vector<float>> penalties =
        createPenaltyCandidates(isClassFeature, examples.front().priorLogits.size());
    const std::vector<LogitRows> logitRows = predictOutOfFold(examples, penalties, progress.createSubrange(0, 0.85));
    std::vector<Calibration> calibrations(penalties.size());
    std::ranges::transform(logitRows, calibrations.begin(),
                           [&](const LogitRows &rows) { return calibrateScale(examples, rows); });
    const std::size_t best = selectCandidate(calibrations);

    SoftmaxFit fit{{}, calibrations[best].scale};
    int changedCount = 0;
    LogitRows priorRows;
    ExamplePointers allExamples;
    for (std::size_t i = 0; i < examples.size(); ++i) {
        const bool wasCorrect = isPredictedCorrectly(examples[i], examples[i].priorLogits);
        const bool isCorrect = isPredictedCorrectly(examples[i], logitRows[best][i]);
        fit.priorErrorCount += int(!wasCorrect);
        fit.errorCount += int(!isCorrect);
        changedCount += int(wasCorrect != isCorrect);
        priorRows.push_back(examples[i].priorLogits);
        allExamples.push_back(&examples[i]);
    }
    // The gain must be at least its standard error under the sign test.
    if (requiresImprovement && fit.priorErrorCount - fit.errorCount < std::sqrt(std::max(changedCount, 2)))
        return {{}, calibrateScale(examples, priorRows).scale, fit.priorErrorCount, fit.priorErrorCount};
    fit.weights.resize(penalties[best].size());
    minimizeSoftmaxLoss(allExamples, penalties[best], fit.weights, progress.createSubrange(0.85, 1));
    return fit;
}

} // namespace catscope
