#include "core/optimization/linking_objective.h"

#include "core/math/lbfgs.h"
#include "core/math/vectors.h"

#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace catscope {
namespace {

/// A boost is the square of its parameter, because MedCAT ignores a negative one.
enum ScalarIndex : std::uint8_t { PreviousWeight, NameWeight, PrimaryBoostRoot, FrequencyBoostRoot };
constexpr std::size_t scalarCount = 4;

/// The parameters are scaled so that their curvatures are similar, and so that each offset has a standard normal prior.
struct OffsetScale {
    float vector;
    float bias;
};
constexpr OffsetScale sharedScale{0.03F, 0.03F};
constexpr OffsetScale typeScale{0.08F, 0.05F};
constexpr OffsetScale conceptScale{0.14F, 0.1F};
constexpr float scalarScale = 0.02F;
constexpr float scalarPriorPrecision = 0.01F;
constexpr std::array<float, scalarCount> initialScalars{0.15F, 0.3F, 0.5F, 0.3F};
/// The difference in log odds that a difference of 1 in score stands for.
constexpr float inverseTemperature = 12;

float getScalar(std::span<const float> point, ScalarIndex index)
{
    return initialScalars.at(index) + scalarScale * point[index];
}

/// Returns a unit vector that is nearly orthogonal to all contexts, by power iteration.
Eigen::VectorXf findLowVarianceDirection(std::span<const LinkingExample> examples, const Eigen::VectorXf &meanDirection)
{
    constexpr int iterationCount = 300;
    const Eigen::Index dimensionCount = meanDirection.size();
    Eigen::MatrixXf covariance = Eigen::MatrixXf::Zero(dimensionCount, dimensionCount);
    for (const LinkingExample &example : examples) {
        const Eigen::VectorXf residual = example.context - meanDirection * meanDirection.dot(example.context);
        for (Eigen::Index column = 0; column < dimensionCount; ++column)
            covariance.col(column) += residual * residual[column];
    }
    covariance /= std::max(covariance.norm(), std::numeric_limits<float>::min());
    Eigen::VectorXf direction = Eigen::VectorXf::LinSpaced(dimensionCount, -1, 2);
    for (int iteration = 0; iteration < iterationCount; ++iteration) {
        for (Eigen::Index column = 0; column < dimensionCount; ++column)
            direction[column] -= covariance.col(column).dot(direction);
        direction = (direction - meanDirection * meanDirection.dot(direction)).normalized();
    }
    return direction;
}

Eigen::VectorXf computeFeatureMean(std::span<const ConceptFeatures> concepts, Eigen::VectorXf ConceptFeatures::*feature)
{
    Eigen::VectorXf sum = Eigen::VectorXf::Zero((concepts.front().*feature).size());
    float nonzeroCount = 0;
    for (const ConceptFeatures &features : concepts) {
        sum += features.*feature;
        nonzeroCount += (features.*feature).squaredNorm() > 0 ? 1.0F : 0.0F;
    }
    return sum / std::max(nonzeroCount, 1.0F);
}

} // namespace

LinkingObjective::LinkingObjective(LinkingProblem problem)
    : m_problem(std::move(problem)), m_dimensionCount(m_problem.examples.front().context.size()),
      m_meanFeatures{computeFeatureMean(m_problem.concepts, &ConceptFeatures::previousVector),
                     computeFeatureMean(m_problem.concepts, &ConceptFeatures::nameVector)}
{
    Eigen::VectorXf meanContext = Eigen::VectorXf::Zero(m_dimensionCount);
    for (const LinkingExample &example : m_problem.examples)
        meanContext += example.context / float(m_problem.examples.size());
    m_meanDirection = meanContext.normalized();
    // Scores start near the threshold, far below MedCAT's cap, where both signs of an offset change them linearly.
    const float meanComponent = float(neutralThreshold) / std::max(meanContext.norm(), 2 * float(neutralThreshold));
    m_initialSharedVector =
        meanComponent * m_meanDirection +
        std::sqrt(1 - meanComponent * meanComponent) * findLowVarianceDirection(m_problem.examples, m_meanDirection);
    for (ConceptFeatures &features : m_problem.concepts)
        features = centerFeatures(features);
    m_point.resize(std::size_t(getOffsetPosition(1 + m_problem.typeCount + int(m_problem.concepts.size()))));
}

ConceptFeatures LinkingObjective::centerFeatures(ConceptFeatures features) const
{
    for (const auto feature : {&ConceptFeatures::previousVector, &ConceptFeatures::nameVector}) {
        Eigen::VectorXf &vector = features.*feature;
        if (vector.squaredNorm() > 0)
            vector -= m_meanFeatures.*feature;
        vector -= m_meanDirection * m_meanDirection.dot(vector);
    }
    return features;
}

Eigen::Index LinkingObjective::getOffsetPosition(int offsetIndex) const
{
    return Eigen::Index(scalarCount) + offsetIndex * (m_dimensionCount + 1);
}

Eigen::VectorXf LinkingObjective::composeVector(std::span<const float> point, const ConceptFeatures &features,
                                                int conceptIndex) const
{
    Eigen::VectorXf vector = m_initialSharedVector + getScalar(point, PreviousWeight) * features.previousVector +
                             getScalar(point, NameWeight) * features.nameVector;
    const auto addOffset = [&](int offsetIndex, OffsetScale scale) {
        const float *offset = point.data() + getOffsetPosition(offsetIndex);
        vector += scale.vector * mapVector(offset, std::size_t(m_dimensionCount)) +
                  scale.bias * offset[m_dimensionCount] * m_meanDirection;
    };
    addOffset(0, sharedScale);
    if (features.typeIndex >= 0)
        addOffset(1 + features.typeIndex, typeScale);
    if (conceptIndex >= 0)
        addOffset(1 + m_problem.typeCount + conceptIndex, conceptScale);
    return vector;
}

void LinkingObjective::addVectorGradient(const Eigen::VectorXf &vectorGradient, int conceptIndex,
                                         std::span<float> gradient) const
{
    const ConceptFeatures &features = m_problem.concepts[std::size_t(conceptIndex)];
    if (!m_problem.isPreviousWeightFixed)
        gradient[PreviousWeight] += scalarScale * vectorGradient.dot(features.previousVector);
    gradient[NameWeight] += scalarScale * vectorGradient.dot(features.nameVector);
    const float biasGradient = vectorGradient.dot(m_meanDirection);
    const auto addOffsetGradient = [&](int offsetIndex, OffsetScale scale) {
        float *offset = gradient.data() + getOffsetPosition(offsetIndex);
        mapMutableVector(offset, std::size_t(m_dimensionCount)) += scale.vector * vectorGradient;
        offset[m_dimensionCount] += scale.bias * biasGradient;
    };
    addOffsetGradient(0, sharedScale);
    if (features.typeIndex >= 0)
        addOffsetGradient(1 + features.typeIndex, typeScale);
    addOffsetGradient(1 + m_problem.typeCount + conceptIndex, conceptScale);
}

double LinkingObjective::addExampleLoss(const LinkingExample &example, std::span<const float> point,
                                        const Eigen::MatrixXf &vectors, Eigen::MatrixXf &vectorGradients,
                                        std::span<float> gradient) const
{
    struct Score {
        float similarity;
        float primaryFactor;
        float frequencyFactor;
        double logit;
    };
    const float primaryRoot = getScalar(point, PrimaryBoostRoot);
    const float frequencyRoot = getScalar(point, FrequencyBoostRoot);
    const double noLinkLogit = inverseTemperature * neutralThreshold;
    double partitionSum = example.allowsNoLink ? std::exp(noLinkLogit) : 0;
    QVarLengthArray<Score, 32> scores;
    for (const ExampleCandidate &candidate : example.candidates) {
        const float similarity = vectors.col(candidate.conceptIndex).dot(example.context);
        const float primaryFactor = candidate.isPrimary && similarity > 0 ? 1 + primaryRoot * primaryRoot : 1;
        const float frequencyFactor = 1 + frequencyRoot * frequencyRoot * candidate.logCountRatio;
        scores.append({similarity, primaryFactor, frequencyFactor,
                       inverseTemperature * similarity * primaryFactor * frequencyFactor});
        partitionSum += std::exp(scores.back().logit);
    }
    for (int i = 0; i < scores.size(); ++i) {
        const Score &score = scores[i];
        const ExampleCandidate &candidate = example.candidates[std::size_t(i)];
        const float scoreGradient = example.weight * inverseTemperature *
                                    float(std::exp(score.logit) / partitionSum - (i == example.goldIndex ? 1 : 0));
        vectorGradients.col(candidate.conceptIndex) +=
            scoreGradient * score.primaryFactor * score.frequencyFactor * example.context;
        const float rootGradient = 2 * scalarScale * scoreGradient * score.similarity;
        if (score.primaryFactor > 1)
            gradient[PrimaryBoostRoot] += rootGradient * primaryRoot * score.frequencyFactor;
        gradient[FrequencyBoostRoot] += rootGradient * frequencyRoot * score.primaryFactor * candidate.logCountRatio;
    }
    return example.weight *
           (std::log(partitionSum) - (example.goldIndex < 0 ? noLinkLogit : scores[example.goldIndex].logit));
}

double LinkingObjective::computeLoss(std::span<const float> point, std::span<float> gradient) const
{
    double loss = 0;
    for (std::size_t i = 0; i < point.size(); ++i) {
        gradient[i] = i < scalarCount ? scalarPriorPrecision * point[i] : point[i];
        loss += gradient[i] * point[i] / 2;
    }
    const auto conceptCount = int(m_problem.concepts.size());
    Eigen::MatrixXf vectors(m_dimensionCount, conceptCount);
    Eigen::VectorXf norms(conceptCount);
    for (int i = 0; i < conceptCount; ++i) {
        const Eigen::VectorXf vector = composeVector(point, m_problem.concepts[std::size_t(i)], i);
        norms[i] = vector.norm();
        vectors.col(i) = vector / norms[i];
    }
    Eigen::MatrixXf vectorGradients = Eigen::MatrixXf::Zero(m_dimensionCount, conceptCount);
    for (const LinkingExample &example : m_problem.examples)
        loss += addExampleLoss(example, point, vectors, vectorGradients, gradient);
    for (int i = 0; i < conceptCount; ++i)
        addVectorGradient((vectorGradients.col(i) - vectors.col(i) * vectors.col(i).dot(vectorGradients.col(i))) /
                              norms[i],
                          i, gradient);
    return loss;
}

void LinkingObjective::minimize(const Progress &progress)
{
    relations::minimizeLbfgs(
        [this](std::span<const float> point, std::span<float> gradient) { return computeLoss(point, gradient); },
        m_point, progress);
}

double LinkingObjective::getPrimaryNameBoost() const
{
    return std::pow(getScalar(m_point, PrimaryBoostRoot), 2);
}

double LinkingObjective::getFrequencyBoost() const
{
    return std::pow(getScalar(m_point, FrequencyBoostRoot), 2);
}

Eigen::VectorXf LinkingObjective::computeConceptVector(const ConceptFeatures &features, int conceptIndex) const
{
    return composeVector(m_point, centerFeatures(features), conceptIndex).normalized();
}

Eigen::VectorXf LinkingObjective::computeTypeVector(int typeIndex) const
{
    const Eigen::VectorXf zero = Eigen::VectorXf::Zero(m_dimensionCount);
    return composeVector(m_point, {zero, zero, typeIndex}, -1).normalized();
}

} // namespace catscope
