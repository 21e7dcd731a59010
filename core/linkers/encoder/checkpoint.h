#pragma once

#include "core/linkers/encoder/bert_model.h"
#include "core/neural/bert_service.h"

#include <optional>

namespace catscope {

/// The saved state of an interrupted fine-tuning run. It contains weights but no document text.
struct EncoderCheckpoint {
    QString runHash; ///< Hash of all inputs and options of the run.
    neural::TrainingState state;
    std::vector<double> losses; ///< One per completed step.
};

QByteArray serializeCheckpoint(EncoderCheckpoint checkpoint);
/// Returns std::nullopt if the checkpoint's format or run hash differs. Throws if `bytes` is not a checkpoint or its
/// tensor shapes differ from those of `referenceWeights`.
std::optional<EncoderCheckpoint> parseCheckpoint(const QByteArray &bytes, const QString &runHash,
                                                 const Weights &referenceWeights);

} // namespace catscope
