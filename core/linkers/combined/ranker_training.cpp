#include "core/linkers/combined/ranker_training.h"

#include "core/math/random.h"

#include <Eigen/Cholesky>

namespace catscope::ranking {
namespace {

using Group = RankingExamples::Group;
using RowMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Converts the group's `scores` to probabilities in place, and returns the negative log likelihood of the gold label.
double computeGroupLoss(const Group &group, std::vector<float> &scores)
{
    const std::span groupScores(&scores[group.firstRow], group.rowCount);
    const double noMentionProbability = toProbabilities(groupScores, group.allowsNoMention);
    return -std::log(std::max(1e-12, group.goldIndex < 0 ? noMentionProbability
                                                         : double(groupScores[std::size_t(group.goldIndex)])));
}

class NewtonOptimizer {
public:
    NewtonOptimizer(const Ranker &ranker, const RankingExamples &examples) : m_groups(examples.groups)
    {
        ranker.scoreRows(examples.rows, m_initialScores);
        const auto featureCount = Eigen::Index(ranker.weights.size());
        m_features.resize(std::ssize(m_initialScores), featureCount + 1);
        const Eigen::Map<const RowMatrix> rawFeatures(examples.rows.data(), m_features.rows(), featureCount);
        m_features.leftCols(featureCount) = rawFeatures.array().isNaN().select(0, rawFeatures);
        m_features.col(featureCount).setOnes();
        // A weight's penalty grows with the number of earlier examples and with the mean square of its feature.
        m_l2Penalties = (m_features.colwise().squaredNorm().transpose() / float(m_features.rows())).cwiseMax(0.3F) *
                        (5 + 0.05F * float(ranker.exampleCount));
    }

    /// Returns the change of each weight, followed by that of the bias.
    Eigen::VectorXf optimizeWeights(const Progress &progress)
    {
        constexpr int maxIterationCount = 12;
        Eigen::VectorXf weightDeltas = Eigen::VectorXf::Zero(m_features.cols());
        double loss = computeLoss(weightDeltas);
        for (int iteration = 0; iteration < maxIterationCount; ++iteration) {
            progress.report(iteration, maxIterationCount);
            Eigen::VectorXf step = computeNewtonStep(weightDeltas);
            double nextLoss = computeLoss(weightDeltas + step);
            for (int halvingCount = 0; !(nextLoss < loss) && halvingCount < 10; ++halvingCount)
                nextLoss = computeLoss(weightDeltas + (step /= 2));
            if (!(nextLoss < loss))
                break;
            weightDeltas += step;
            if (std::exchange(loss, nextLoss) - nextLoss < 1e-4 * nextLoss)
                break;
        }
        return weightDeltas;
    }

private:
    double computeLoss(const Eigen::VectorXf &weightDeltas)
    {
        m_probabilities = m_initialScores;
        Eigen::Map<Eigen::VectorXf>(m_probabilities.data(), m_features.rows()) += m_features * weightDeltas;
        double loss = 0.5 * m_l2Penalties.dot(weightDeltas.cwiseAbs2());
        for (const Group &group : m_groups)
            loss += computeGroupLoss(group, m_probabilities);
        return loss;
    }

    /// Uses the probabilities from the last call of computeLoss().
    Eigen::VectorXf computeNewtonStep(const Eigen::VectorXf &weightDeltas) const
    {
        constexpr Eigen::Index batchSize = 2048;
        const Eigen::Index parameterCount = m_features.cols();
        Eigen::VectorXd gradient = m_l2Penalties.cwiseProduct(weightDeltas).cast<double>();
        Eigen::MatrixXd hessian = m_l2Penalties.cast<double>().asDiagonal();
        // The Hessian is the sum of the outer products of these rows: each outcome's deviation from the expected
        // features, scaled by the square root of its probability.
        RowMatrix deviations(batchSize, parameterCount);
        Eigen::Index filledRowCount = 0;
        const auto flushBatch = [&] {
            Eigen::MatrixXf outerProducts = Eigen::MatrixXf::Zero(parameterCount, parameterCount);
            outerProducts.selfadjointView<Eigen::Lower>().rankUpdate(
                deviations.topRows(std::exchange(filledRowCount, 0)).transpose());
            hessian += outerProducts.cast<double>();
        };
        const auto addDeviation = [&](const auto &deviation, float probability) {
            if (filledRowCount == batchSize)
                flushBatch();
            deviations.row(filledRowCount++) = deviation * std::sqrt(std::max(probability, 0.0F));
        };
        Eigen::RowVectorXf expectedFeatures(parameterCount);
        for (const Group &group : m_groups) {
            const auto rows = m_features.middleRows(Eigen::Index(group.firstRow), Eigen::Index(group.rowCount));
            const Eigen::Map<const Eigen::RowVectorXf> probabilities(&m_probabilities[group.firstRow], rows.rows());
            expectedFeatures.noalias() = probabilities.lazyProduct(rows);
            gradient += expectedFeatures.transpose().cast<double>();
            if (group.goldIndex >= 0)
                gradient -= rows.row(group.goldIndex).transpose().cast<double>();
            for (Eigen::Index row = 0; row < rows.rows(); ++row)
                addDeviation(rows.row(row) - expectedFeatures, probabilities[row]);
            addDeviation(expectedFeatures, 1 - probabilities.sum());
        }
        flushBatch();
        return -hessian.ldlt().solve(gradient).cast<float>();
    }

    const std::vector<Group> &m_groups;
    Eigen::VectorXf m_l2Penalties;
    RowMatrix m_features;
    std::vector<float> m_initialScores;
    std::vector<float> m_probabilities;
};

class GradientBooster {
public:
    GradientBooster(const Ranker &ranker, const RankingExamples &examples, quint64 seed)
        : m_groups(examples.groups), m_random(seed)
    {
        ranker.scoreRows(examples.rows, m_scores);
        for (std::size_t feature = 0; feature < ranker.weights.size(); ++feature)
            binFeature(examples.rows, feature, ranker.weights.size());
    }

    /// Fits `tree`, excluding the validation documents if `usesValidationSet`, and returns the validation loss before
    /// the tree is added.
    double growTree(ObliviousTree &tree, bool usesValidationSet)
    {
        const double loss = computeGradients(usesValidationSet);
        m_nodes.assign(m_scores.size(), 0);
        std::vector<std::size_t> features(m_splitThresholds.size());
        std::iota(features.begin(), features.end(), 0);
        m_random.shuffle(features);
        features.resize((features.size() + 1) / 2);
        for (std::size_t level = 0; level < treeDepth; ++level) {
            std::tuple<double, std::size_t, std::size_t> bestSplit{-1, features[0], 0};
            for (const std::size_t feature : features)
                bestSplit = std::max(bestSplit, findBestSplit(feature, std::size_t(1) << level));
            const auto [gain, feature, bin] = bestSplit;
            tree.featureIndices[level] = std::uint32_t(feature);
            tree.splitThresholds[level] = m_splitThresholds[feature][bin];
            for (std::size_t row = 0; row < m_nodes.size(); ++row)
                m_nodes[row] = std::uint8_t(2 * m_nodes[row] + (m_bins[feature][row] > bin ? 1 : 0));
        }
        setNodeValues(tree);
        return loss;
    }

private:
    struct GradientPair {
        float gradient = 0;
        float hessian = 0;

        void add(const GradientPair &other, float sign = 1)
        {
            gradient += sign * other.gradient;
            hessian += sign * other.hessian;
        }
    };
    static constexpr std::size_t binCount = 32;
    static constexpr float l2Penalty = 30;
    static constexpr float learningRate = 0.2F;

    void binFeature(std::span<const float> rows, std::size_t feature, std::size_t featureCount)
    {
        std::vector<float> values;
        for (std::size_t i = feature; i < rows.size(); i += featureCount)
            values.push_back(std::isnan(rows[i]) ? missingSentinel : rows[i]);
        std::vector<float> sortedValues = values;
        std::erase(sortedValues, missingSentinel);
        std::ranges::sort(sortedValues);
        std::vector<float> &splitThresholds = m_splitThresholds.emplace_back(1, missingSentinel);
        for (std::size_t bin = 0; bin + 2 < binCount && !sortedValues.empty(); ++bin)
            splitThresholds.push_back(sortedValues[bin * sortedValues.size() / (binCount - 2)]);
        splitThresholds.erase(std::unique(splitThresholds.begin(), splitThresholds.end()), splitThresholds.end());
        std::ranges::transform(values, std::back_inserter(m_bins.emplace_back()), [&](float value) {
            return std::uint8_t(std::ranges::lower_bound(splitThresholds, value) - splitThresholds.begin());
        });
    }

    double computeGradients(bool usesValidationSet)
    {
        constexpr HashKey validationFoldCount = 6;
        std::vector<float> probabilities = m_scores;
        m_gradients.assign(m_scores.size(), {});
        double validationLoss = 0;
        for (const Group &group : m_groups) {
            const double loss = computeGroupLoss(group, probabilities);
            if (usesValidationSet && (group.documentHash >> 8U) % validationFoldCount == 0) {
                validationLoss += loss;
                continue;
            }
            for (std::size_t i = 0; i < group.rowCount; ++i) {
                const float probability = probabilities[group.firstRow + i];
                m_gradients[group.firstRow + i] = {probability - (int(i) == group.goldIndex ? 1.0F : 0.0F),
                                                   probability * (1 - probability)};
            }
        }
        return validationLoss;
    }

    std::tuple<double, std::size_t, std::size_t> findBestSplit(std::size_t feature, std::size_t nodeCount) const
    {
        std::vector<GradientPair> gradientSums(nodeCount * binCount);
        const std::uint8_t *rowBins = m_bins[feature].data();
        for (std::size_t row = 0; row < m_nodes.size(); ++row)
            gradientSums[m_nodes[row] * binCount + rowBins[row]].add(m_gradients[row]);
        const auto computeGain = [](const GradientPair &gradientPair) {
            return double(gradientPair.gradient) * gradientPair.gradient / (gradientPair.hessian + l2Penalty);
        };
        std::array<double, binCount> gains{};
        for (std::size_t node = 0; node < nodeCount; ++node) {
            GradientPair leftSum;
            GradientPair rightSum;
            for (std::size_t bin = 0; bin < binCount; ++bin)
                rightSum.add(gradientSums[node * binCount + bin]);
            for (std::size_t bin = 0; bin < m_splitThresholds[feature].size(); ++bin) {
                leftSum.add(gradientSums[node * binCount + bin]);
                rightSum.add(gradientSums[node * binCount + bin], -1);
                gains.at(bin) += computeGain(leftSum) + computeGain(rightSum);
            }
        }
        const auto bin = std::size_t(std::ranges::max_element(gains) - gains.begin());
        return {gains.at(bin), feature, bin};
    }

    /// An inner node's value is the mean of its leaves, so that splits with little effect get small attributions.
    void setNodeValues(ObliviousTree &tree)
    {
        constexpr std::size_t leafCount = 1 << treeDepth;
        std::array<GradientPair, 2 * leafCount> gradientSums{};
        std::array<float, 2 * leafCount> rowCounts{};
        for (std::size_t row = 0; row < m_nodes.size(); ++row) {
            gradientSums.at(leafCount + m_nodes[row]).add(m_gradients[row]);
            ++rowCounts.at(leafCount + m_nodes[row]);
        }
        for (std::size_t node = 2 * leafCount - 1; node > 0; --node) {
            tree.values.at(node) = node >= leafCount ? -learningRate * gradientSums.at(node).gradient /
                                                           (gradientSums.at(node).hessian + l2Penalty)
                                                     : tree.values.at(node) / std::max(rowCounts.at(node), 1.0F);
            rowCounts.at(node / 2) += rowCounts.at(node);
            tree.values.at(node / 2) += node > 1 ? rowCounts.at(node) * tree.values.at(node) : 0;
        }
        for (std::size_t row = 0; row < m_nodes.size(); ++row)
            m_scores[row] += tree.values.at(leafCount + m_nodes[row]);
    }

    const std::vector<Group> &m_groups;
    Random m_random;
    std::vector<float> m_scores;
    std::vector<std::vector<float>> m_splitThresholds;
    std::vector<std::vector<std::uint8_t>> m_bins;
    std::vector<GradientPair> m_gradients;
    std::vector<std::uint8_t> m_nodes;
};

/// Zeroes the initial weight of each pack feature that no example has. Training cannot correct it, and it would bias
/// every later score.
void zeroUntrainedWeights(Ranker &ranker, const RankingExamples &examples)
{
    const auto isNoMention = [](const Group &group) { return group.goldIndex < 0; };
    if (ranker.exampleCount > 0 || std::ranges::count_if(examples.groups, isNoMention) < 100)
        return;
    std::vector<bool> hasValue(ranker.weights.size());
    for (std::size_t i = 0; i < examples.rows.size(); ++i)
        hasValue[i % hasValue.size()] = hasValue[i % hasValue.size()] || !std::isnan(examples.rows[i]);
    std::size_t column = 0;
    for (const FeatureGroup *featureGroup : ranker.featureGroups) {
        for (const FeatureSpec &feature : featureGroup->features) {
            if (feature.isFromPack && !hasValue[column])
                ranker.weights[column] = 0;
            ++column;
        }
    }
}

} // namespace

// For calibrated probabilities, the best F1 comes at a threshold of half that F1 (Lipton, Elkan and Naryanaswamy 2014).
std::optional<double> findBestThreshold(const Ranker &ranker, const RankingExamples &examples)
{
    constexpr std::size_t minGoldAnnotationCount = 500;
    if (examples.goldAnnotationCount < minGoldAnnotationCount)
        return std::nullopt;
    std::vector<float> scores;
    ranker.scoreRows(examples.rows, scores);
    std::vector<std::pair<float, bool>> predictions;
    for (const Group &group : examples.groups) {
        const std::span groupScores(&scores[group.firstRow], group.rowCount);
        toProbabilities(groupScores);
        if (const auto best = std::ranges::max_element(groupScores); group.isFromFullyAnnotatedDocument)
            predictions.emplace_back(*best, best - groupScores.begin() == group.goldIndex);
    }
    std::ranges::sort(predictions, std::greater());
    double truePositiveCount = 0;
    double bestF1 = 0;
    for (std::size_t rank = 0; rank < predictions.size(); ++rank)
        bestF1 = std::max(bestF1, 2 * (truePositiveCount += predictions[rank].second ? 1 : 0) /
                                      double(rank + 1 + examples.goldAnnotationCount));
    return std::clamp(std::round(bestF1 * 50) / 100, 0.2, 0.5);
}

void trainRankerWeights(Ranker &ranker, const RankingExamples &examples, const Progress &progress)
{
    const Eigen::VectorXf weightDeltas = NewtonOptimizer(ranker, examples).optimizeWeights(progress);
    for (std::size_t feature = 0; feature < ranker.weights.size(); ++feature)
        ranker.weights[feature] += weightDeltas[Eigen::Index(feature)];
    ranker.bias += weightDeltas[weightDeltas.size() - 1];
    ranker.exampleCount += std::ssize(examples.groups);
}

void trainRanker(Ranker &ranker, const RankingExamples &examples, quint64 seed, const Progress &progress)
{
    if (examples.groups.empty())
        return;
    zeroUntrainedWeights(ranker, examples);
    trainRankerWeights(ranker, examples, progress.createSubrange(0, 0.2));

    constexpr std::size_t minExampleCount = 500;
    constexpr std::size_t earlyStoppingRounds = 20;
    constexpr std::size_t maxNewTreeCount = 160;
    constexpr std::size_t maxTreeCount = 400;
    const std::size_t treeBudget =
        examples.groups.size() < minExampleCount
            ? 0
            : std::min(maxNewTreeCount, maxTreeCount - std::min(maxTreeCount, ranker.trees.size()));
    GradientBooster validationBooster(ranker, examples, seed);
    GradientBooster finalBooster = validationBooster;
    std::pair bestLossAndTreeCount(HUGE_VAL, std::size_t(0));
    for (std::size_t treeCount = 0;
         treeBudget > 0 && treeCount <= treeBudget && treeCount < bestLossAndTreeCount.second + earlyStoppingRounds;
         ++treeCount) {
        progress.createSubrange(0.2, 0.6).report(treeCount, treeBudget);
        ObliviousTree tree;
        bestLossAndTreeCount =
            std::min(bestLossAndTreeCount, std::pair(validationBooster.growTree(tree, true), treeCount));
    }
    for (std::size_t treeCount = 0; treeCount < bestLossAndTreeCount.second; ++treeCount) {
        progress.createSubrange(0.6, 1).report(treeCount, bestLossAndTreeCount.second);
        finalBooster.growTree(ranker.trees.emplace_back(), false);
    }
}

} // namespace catscope::ranking
