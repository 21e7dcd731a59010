#pragma once

#include "core/base/progress.h"
#include "core/medication/cohort.h"

#include <functional>

namespace catscope::medication {

/// A drug is recommended if its probability lies above this.
constexpr float recommendationThreshold = 0.3F;

/// Means over visits.
struct Scores {
    double jaccard = 0;
    double f1 = 0;
    double prAuc = 0;
    qint64 visitCount = 0;
    /// The 95% confidence interval of each of `metricFields`, from a bootstrap by patient. Empty for the scores in a
    /// network file of version 0.2.
    std::vector<std::pair<double, double>> intervals{};

    /// `prescribedDrugs` must not be empty.
    void addVisit(std::span<const float> probabilities, const CodeSet &prescribedDrugs);
    /// The metric that selects the best epoch. The ranking often converges long before the probabilities do, so PR-AUC
    /// alone would be misleading.
    double getSelectionMetric() const { return prAuc + jaccard; }
};

struct MetricField {
    const char *key;
    double Scores::*value;
};

inline constexpr std::array metricFields{MetricField{"jaccard", &Scores::jaccard}, MetricField{"f1", &Scores::f1},
                                         MetricField{"pr_auc", &Scores::prAuc}};

struct NamedScores {
    QString method; ///< A stable key for files, such as "logistic_regression".
    Scores scores;

    QString getDisplayName() const;
    QJsonObject toJson() const;
    static NamedScores fromJson(const QJsonValue &json);
};

/// Prediction inputs, each with the drugs that were prescribed. The inputs point into the cohort.
struct PredictionDataset {
    std::vector<PredictionInput> inputs;
    std::vector<CodeSet> targetDrugs;
    std::vector<const Patient *> patients{}; ///< The inputs of one patient are consecutive.

    void add(const Patient &patient, std::size_t visitIndex);
};

/// Returns the visits in `split` that have a drug and a previous visit. Throws if there are none.
PredictionDataset buildEvaluationSet(const Cohort &cohort, PatientSplit split, quint64 seed);

/// Returns the probability of each drug for each input.
using Predictor = std::function<std::vector<float>(std::span<const PredictionInput>)>;
/// Runs `predictor` in batches and calls `callback` with each input's index and probabilities.
void forEachPrediction(const Predictor &predictor, std::span<const PredictionInput> inputs,
                       const std::function<void(std::size_t, std::span<const float>)> &callback,
                       const Progress &progress = {});
Scores evaluatePredictor(const Predictor &predictor, const PredictionDataset &dataset, const Progress &progress = {});

/// Returns the indices of `values`, sorted by descending value.
std::vector<int> argsortDescending(std::span<const float> values);

} // namespace catscope::medication
