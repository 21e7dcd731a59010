#pragma once

#include "core/training/labeled_document.h"
#include "core/training/linker_training.h"

namespace catscope::ranking {

struct CombinedTrainingResult {
    QByteArray linkerState;
    std::optional<double> threshold;
};

/// Trains the combined linker on `labeledDocuments`; returns `std::nullopt` if none is new. `baseModel` and
/// `trainedModel` are the model before and after MedCAT's training on `annotatedSets`.
std::optional<CombinedTrainingResult> trainCombinedLinker(const Model &baseModel, const Model &trainedModel,
                                                          std::span<const PreparedSet> annotatedSets,
                                                          std::vector<LabeledDocument> labeledDocuments,
                                                          const TrainingOptions &options, const Progress &progress);

} // namespace catscope::ranking
