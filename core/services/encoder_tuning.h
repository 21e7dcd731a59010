#pragma once

#include "core/linkers/encoder/encoder_training.h"
#include "core/training/linker_training.h"

namespace catscope {

/// An encoder that is not part of a model yet. It refers to concepts by CUI, so any version of the model can store it.
struct EncoderTuningResult {
    QByteArray encoder;
    std::shared_ptr<const PublicVocabulary> vocabulary;
    QSet<quint64> annotatedFingerprints; ///< Of the documents whose decisions it was trained on.
    QList<quint64> layoutFingerprints;   ///< Of the unlabeled texts.
    EncoderTrainingStatus status;

    /// Stores the encoder, and records its training documents so that evaluation recognizes them.
    void storeInModel(ModelEditor &editor) const;
};

/// Fine-tunes an encoder for `model` on `data`, with the names and concepts that the annotations would add.
EncoderTuningResult tuneEncoder(const Model &model, const TrainingData &data, const EncoderTrainingOptions &options,
                                const EncoderStatusCallback &statusCallback = {}, const Progress &progress = {});

} // namespace catscope
