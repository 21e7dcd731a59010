#pragma once

#include "core/evaluation/annotated_set.h"
#include "core/training/labeled_document.h"

namespace catscope {

struct ExampleDocument {
    /// Redacted. `document.isComplete` is false if the file evidently lists only some of the mentions.
    LabeledDocument labeled;
    const Document *original = nullptr; ///< Null for distilled and augmented documents.
    /// Documents of one patient share a key, which depends on no identifying word.
    quint64 splitKey = 0;
};

/// Documents that the optimizer learns from and that share a concept filter.
struct ExampleSet {
    std::vector<ExampleDocument> documents;
    QStringList allowedCuis;  ///< Empty allows all.
    bool isDistilled = false; ///< The labels are predictions of the `combined` linker.
};

using ExampleSets = std::vector<ExampleSet>;

/// `sets` must outlive the result.
ExampleSets prepareExampleSets(const Model &model, const AnnotatedSets &sets, bool isPublicCorpus,
                               const Progress &progress);

struct ExampleSplit {
    ExampleSets trainingSets;
    ExampleSets testSets;
};

/// Moves one in `divisor` of the split keys to the test sets, rounded down. Unless `includesTrainedDocuments` is true,
/// only documents that the model has not been trained on count and move.
ExampleSplit splitExampleSets(const ExampleSets &sets, std::size_t divisor, bool includesTrainedDocuments);

std::size_t countDocuments(const ExampleSets &sets);
/// The results point into `sets`, and to the documents passed to prepareExampleSets(), respectively.
AnnotatedSets getRedactedSets(const ExampleSets &sets);
AnnotatedSets getOriginalSets(const ExampleSets &sets);

} // namespace catscope
