#pragma once

#include "core/corpus/document_reader.h"
#include "core/linkers/encoder/batch_sampler.h"
#include "core/model/model_editor.h"

namespace catscope {

struct EncoderTrainingOptions {
    static constexpr int maxStepCount = 1'000'000;

    /// A BERT model directory, or a model pack that has an encoder. If empty, the model's own encoder is fine-tuned
    /// further.
    QString baseModelPath;
    int stepCount = 400;
    int topLayerCount = 0;      ///< Number of top layers to fine-tune; 0 for the whole encoder.
    double learningRate = 2e-4; ///< For a hidden size of 384. It is scaled down for larger hidden sizes.
    BatchSamplerOptions samplerOptions;
    int threadCount = 1;
    bool isPublicCorpus = false; ///< See TrainingOptions.
    /// If not empty, a checkpoint is written here on cancellation and every few minutes. A run with the same inputs and
    /// options resumes from it.
    QString checkpointPath;
};

struct EncoderTrainingStatus {
    enum Stage : std::uint8_t { CollectingMentions, FineTuning, Encoding };
    Stage stage = CollectingMentions;
    qint64 documentCount = 0;
    qint64 skippedDocumentCount = 0;
    qint64 conceptCount = 0;
    qint64 exampleCount = 0;
    int stepCount = 0;
    int resumedStep = 0;
    bool usesGpu = false;
    std::vector<double> losses;             ///< One per completed step.
    std::optional<double> remainingSeconds; ///< Estimate for the current stage.

    /// Returns a one-line progress message.
    QString formatProgress() const;
    /// Returns a message with the dataset size, the device and the step that training resumed from.
    QString formatStartMessage() const;
    QString formatSummary() const;
    /// Returns the mean loss of the last `windowLength` steps up to `step`, or of fewer at the start of the run.
    double computeMeanLoss(std::size_t step, std::size_t windowLength) const;
};

/// Called on the training thread.
using EncoderStatusCallback = std::function<void(const EncoderTrainingStatus &)>;

/// Fine-tunes an encoder on the mentions in `texts` (may be null) and `annotatedDocuments`, and stores it with its
/// prototypes in the model being edited. The checkpoint file is kept; the caller removes it after saving the result.
EncoderTrainingStatus trainEncoder(ModelEditor &editor, const DocumentSource &texts,
                                   std::span<const Document *const> annotatedDocuments,
                                   const EncoderTrainingOptions &requestedOptions,
                                   const EncoderStatusCallback &statusCallback = {}, const Progress &progress = {});

} // namespace catscope
