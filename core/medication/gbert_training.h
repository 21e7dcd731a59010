#pragma once

#include "core/math/random.h"
#include "core/medication/recommender.h"

namespace catscope::medication {

struct GBertTrainingOptions {
    static constexpr int maxRoundCount = 100;
    static constexpr int maxEpochsPerPhase = 100;

    NetworkOptions network;
    int roundCount = 3;
    int epochsPerPhase = 5;
    double dropout = 0.1; ///< The paper's value of 0.4 needs many more rounds.
    bool runsAblations = false;
    int threadCount = 1;
    /// If not empty, a checkpoint is written here on cancellation and about once a minute. A run with the same inputs
    /// and options resumes from it.
    QString checkpointPath{};
};

struct GBertTrainingStatus {
    QString method; ///< As in NamedScores::method; empty while the baselines are fitted.
    int epochCount = 0;
    std::vector<EpochMetrics> history{};
    std::optional<double> remainingSeconds{}; ///< Estimate for the current method.

    /// Returns a one-line progress message.
    QString formatProgress() const;
};

/// Called on the training thread.
using GBertStatusCallback = std::function<void(const GBertTrainingStatus &)>;

/// Trains G-BERT in alternating pre-training and fine-tuning phases, then any ablations, and evaluates them and the
/// baselines on the test patients.
TrainedNetwork trainGBert(const Cohort &cohort, const GBertTrainingOptions &options,
                          const GBertStatusCallback &onStatus = {}, const Progress &progress = {});

/// Returns the existing checkpoint files of a run with `checkpointPath`, including those of its ablations. The caller
/// must remove them.
QStringList findCheckpointFiles(const QString &checkpointPath);

/// Masks `visit` for pre-training: 15% of the codes are selected, of which 80% are masked and 10% replaced by a random
/// code.
VisitCodes maskCodes(VisitCodes visit, const neural::GBertConfig &config, Random &random);

} // namespace catscope::medication
