#include "core/study/weighted_proportion.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <cmath>

namespace catscope {
namespace {

constexpr double tailProbability = 0.025;

double computeBetaQuantile(double probability, double alpha, double beta)
{
    constexpr int bisectionStepCount = 40;
    double low = 0;
    double high = 1;
    for (int step = 0; step < bisectionStepCount; ++step) {
        const double middle = (low + high) / 2;
        (Eigen::numext::betainc(alpha, beta, middle) < probability ? low : high) = middle;
    }
    return (low + high) / 2;
}

/// An estimated population total, approximated by a gamma distribution with the same mean and variance.
struct WeightedTotal {
    double mean = 0;
    double variance = 0;

    double getShape() const { return mean * mean / variance; }
    double getScale() const { return variance / mean; }
    WeightedTotal addObservation(double weight) const { return {mean + weight, variance + weight * weight}; }
};

/// Returns the lower confidence limit of successes / (successes + failures). As in the intervals of Clopper and Pearson
/// and of Fay and Feuer, it allows for one more failure than was observed, whose weight is `failureWeight`.
double computeLowerLimit(WeightedTotal successes, WeightedTotal failures, double failureWeight)
{
    if (successes.mean == 0)
        return 0;
    failures = failures.addObservation(failureWeight);
    const double quantile = computeBetaQuantile(tailProbability, successes.getShape(), failures.getShape());
    const double scaledSuccesses = successes.getScale() * quantile;
    return scaledSuccesses / (scaledSuccesses + failures.getScale() * (1 - quantile));
}

} // namespace

qint64 StratumOutcomes::projectSampleSize(double growthFactor) const
{
    return std::max<qint64>(std::ssize(clusters),
                            std::min(populationSize, qint64(std::ceil(growthFactor * double(clusters.size())))));
}

Estimate estimateWeightedProportion(std::span<const StratumOutcomes> strata, double growthFactor)
{
    WeightedTotal successes;
    WeightedTotal failures;
    double maxWeight = 0;
    double maxSuccessWeight = 0;
    double maxFailureWeight = 0;
    qint64 itemCount = 0;
    qint64 clusterCount = 0;
    for (const StratumOutcomes &stratum : strata) {
        if (stratum.populationSize == 0)
            continue;
        if (stratum.clusters.empty())
            return {};
        const double weight = double(stratum.populationSize) / double(stratum.clusters.size());
        const double projectedWeight = double(stratum.populationSize) / double(stratum.projectSampleSize(growthFactor));
        const auto addItems = [&](WeightedTotal &total, qint64 count) {
            total.mean += weight * double(count);
            total.variance += weight * projectedWeight * double(count) * double(count);
        };
        maxWeight = std::max(maxWeight, projectedWeight);
        for (const ClusterOutcome &cluster : stratum.clusters) {
            addItems(successes, cluster.successCount);
            addItems(failures, cluster.failureCount);
            maxSuccessWeight = std::max(maxSuccessWeight, cluster.allowsSuccess ? projectedWeight : 0);
            maxFailureWeight = std::max(maxFailureWeight, cluster.allowsFailure ? projectedWeight : 0);
            itemCount += cluster.successCount + cluster.failureCount;
            clusterCount += cluster.successCount + cluster.failureCount > 0 ? 1 : 0;
        }
    }
    if (itemCount == 0)
        return {};
    const auto getUnobservedWeight = [&](double weight) {
        return (weight > 0 ? weight : maxWeight) * double(itemCount) / double(clusterCount);
    };
    return {successes.mean / (successes.mean + failures.mean), itemCount,
            computeLowerLimit(successes, failures, getUnobservedWeight(maxFailureWeight)),
            1 - computeLowerLimit(failures, successes, getUnobservedWeight(maxSuccessWeight))};
}

std::pair<double, double> computeClopperPearsonInterval(double proportion, qint64 size)
{
    const WeightedTotal successes{proportion * double(size), proportion * double(size)};
    const WeightedTotal failures{double(size) - successes.mean, double(size) - successes.mean};
    return {computeLowerLimit(successes, failures, 1), 1 - computeLowerLimit(failures, successes, 1)};
}

qint64 computeSampleSize(double intervalWidth, double proportion)
{
    constexpr qint64 maxSampleSize = 1'000'000;
    const auto isTooWide = [&](qint64 size) {
        const auto [lowerLimit, upperLimit] = computeClopperPearsonInterval(proportion, size);
        return upperLimit - lowerLimit > intervalWidth;
    };
    qint64 low = 0;
    qint64 high = maxSampleSize;
    while (high - low > 1) {
        const qint64 middle = (low + high) / 2;
        (isTooWide(middle) ? low : high) = middle;
    }
    return high;
}

} // namespace catscope
