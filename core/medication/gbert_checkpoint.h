#pragma once

#include "core/medication/network_weights.h"
#include "core/medication/trained_network.h"

namespace catscope::medication {

/// The state of a training run between two epochs. It contains weights but no patient data.
struct GBertCheckpoint {
    QString runHash; ///< Hash of all inputs and options of the run.
    std::vector<EpochMetrics> history{};
    neural::TrainingState trainingState{};
    Weights phaseBestWeights{}; ///< The best weights of the current phase, which initialize the next phase.
    Weights bestWeights{};      ///< The best weights over all fine-tuning epochs.

    QByteArray serialize() const;
    /// Returns std::nullopt if the checkpoint's format or run hash differs. Throws if `bytes` is not a checkpoint or
    /// its tensors do not match `shapes`.
    static std::optional<GBertCheckpoint> parse(const QByteArray &bytes, const QString &runHash,
                                                const TensorShapes &shapes);
};

} // namespace catscope::medication
