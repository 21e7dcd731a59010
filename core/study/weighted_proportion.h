#pragma once

#include "core/evaluation/statistics.h"

namespace catscope {

/// The items of one patient that a proportion is about, such as the true positives and false negatives of sensitivity.
struct ClusterOutcome {
    qint64 successCount = 0;
    qint64 failureCount = 0;
    /// Whether the model's predictions for the patient leave a success, or a failure, possible.
    bool allowsSuccess = true;
    bool allowsFailure = true;
};

/// A simple random sample of the patients of one stratum.
struct StratumOutcomes {
    qint64 populationSize = 0;
    std::vector<ClusterOutcome> clusters;

    /// Returns the size of a sample that is `growthFactor` times as large, up to the population.
    qint64 projectSampleSize(double growthFactor) const;
};

/// Estimates successes / (successes + failures) in the population, with a 95% interval. For one stratum and one item
/// per patient it is the Clopper–Pearson interval. Undefined if a stratum has patients but no clusters. With
/// `growthFactor`, projects the interval to a sample that many times as large, up to each stratum's population.
Estimate estimateWeightedProportion(std::span<const StratumOutcomes> strata, double growthFactor = 1);

/// Returns the 95% limits.
std::pair<double, double> computeClopperPearsonInterval(double proportion, qint64 size);

/// Returns a number of patients whose Clopper–Pearson interval around `proportion` is at most `intervalWidth` wide,
/// while that of one fewer is not.
qint64 computeSampleSize(double intervalWidth, double proportion);

} // namespace catscope
