#pragma once

#include "core/corpus/document_reader.h"
#include "core/evaluation/annotated_set.h"
#include "core/training/labeled_document.h"
#include "core/training/trainer.h"

namespace catscope {

struct TrainingData {
    DocumentSource texts; ///< May be null.
    std::vector<AnnotatedSet> annotatedSets;
    QStringList allowedCuisInTexts{}; ///< Empty allows all.
};

struct PreparedSet {
    std::vector<TrainingDocument> documents;
    QStringList allowedCuis; ///< Empty allows all.
};

/// All documents in it are redacted.
struct LinkerTrainingInput {
    const Model &modelBeforeAnnotations; ///< The model before MedCAT's supervised training on `annotatedSets`.
    std::span<const PreparedSet> annotatedSets;
    std::vector<LabeledDocument> labeledDocuments; ///< The annotated documents, then the weakly labeled texts.
    const TrainingOptions &options;
};

/// The training stage of a linker that has a LinkerState. It runs after MedCAT's training.
struct LinkerTrainer {
    double durationFraction = 0.5; ///< The stage's expected fraction of the training time, for progress reports.
    /// Stores the new state through `editor`. Returns false if `input` held nothing new.
    bool (*train)(ModelEditor &editor, LinkerTrainingInput input, const Progress &progress) = nullptr;
};

/// Not thread-safe, like registerLinker().
void registerLinkerTrainer(LinkerId linker, const LinkerTrainer &trainer);
/// Returns null if trainModel() has no separate stage for `linker`.
const LinkerTrainer *findLinkerTrainer(LinkerId linker);

/// Runs all training that the draft model's linker needs: MedCAT's training on `data.texts` and then on
/// `data.annotatedSets`, followed by that of Catscope's own linker, if one is selected. That linker is trained
/// incrementally, and skips documents that it was already trained on with the same decisions.
TrainingReport trainModel(ModelEditor &editor, const TrainingData &data, const TrainingOptions &options,
                          const Progress &progress = {});

} // namespace catscope
