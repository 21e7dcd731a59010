#pragma once

#include "core/evaluation/evaluation.h"

namespace catscope {

/// A metric's value, the size of its denominator, and its 95% confidence interval.
struct Estimate {
    double value = 0;
    qint64 sampleSize = 0; ///< If 0, the metric is undefined.
    double lowerBound = 0;
    double upperBound = 1;

    /// For example "0.714 (0.690–0.738)".
    QString formatWithInterval(int precision = 3) const;
};

struct ConfusionScores {
    ConfusionCounts counts;
    Estimate precision; ///< Its sample is the scored predictions.
    Estimate recall;    ///< Its sample is the gold annotations.
    Estimate f1;        ///< Its sample is the union of both.
};

/// Computes percentile bootstrap intervals by resampling `countsByDocument`. A bootstrap over few documents, or without
/// errors, has almost no variance, so no interval is narrower than Wilson's for independent mentions. Deterministic.
ConfusionScores computeScores(std::span<const ConfusionCounts> countsByDocument);
ConfusionScores computeOverallScores(const Evaluation &evaluation);

/// The sum of a metric over the items of one cluster, such as the visits of a patient.
struct ClusterSum {
    double sum = 0;
    qint64 itemCount = 0;
};

/// Returns the mean over all items, with a percentile bootstrap interval from resampling `clusters`. The metric must
/// lie in [0, 1], which is the interval for a single cluster.
Estimate estimateMean(std::span<const ClusterSum> clusters);

struct EvaluationScores {
    ConfusionScores overall;
    std::map<QString, ConfusionScores> byConcept;
    std::map<QString, ConfusionScores> byType;
};

EvaluationScores computeEvaluationScores(const Evaluation &evaluation, const Model &model);

struct PairedTest {
    double f1Difference = 0; ///< The second system's F1 minus the first's.
    double pValue = 1;       ///< Two-sided.

    bool isSignificant() const { return pValue < 0.05; }
    bool isBetter() const { return isSignificant() && f1Difference > 0; }
    bool isWorse() const { return isSignificant() && f1Difference < 0; }
    QString formatSummary() const;
};

/// Runs a paired permutation test of the difference in F1, with the document as the unit. Both arguments must list the
/// same documents in the same order. Deterministic.
PairedTest runPairedTest(std::span<const ConfusionCounts> first, std::span<const ConfusionCounts> second);
PairedTest runPairedTest(const Evaluation &first, const Evaluation &second);

} // namespace catscope
