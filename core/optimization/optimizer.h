#pragma once

#include "core/corpus/document_reader.h"
#include "core/model_diff/model_diff.h"
#include "core/model_diff/score_diff.h"

namespace catscope {

struct OptimizationTask {
    AnnotatedSets annotatedSets;
    DocumentSource texts{}; ///< Unlabeled documents to distill names from. May be null.
    /// `context` or `two-step`. If unset, the better of the two is selected.
    std::optional<LinkerId> linker{};
    bool isPublicCorpus = false;        ///< See TrainingOptions.
    QSet<quint64> excludedTextHashes{}; ///< The hashBytes() of texts that must not be learned from.
};

/// How often a name occurred in the annotated and distilled documents.
struct NameUsage {
    qint64 correctCount = 0;
    qint64 spuriousCount = 0;
    bool isDistilled = false; ///< The unlabeled documents gave it a concept.
};

struct OptimizationResult {
    ModelPtr model;
    ModelDiff changes;
    QHash<QString, NameUsage> usageByName; ///< By Model::getReadableName().
    /// Compares the base model, as MedCAT runs it, with one that was optimized without the scored documents. Unset if
    /// fewer than five patients or documents are new to the base model.
    std::optional<ScoreDiff> check;
    qint64 annotatedDocumentCount = 0;
    qint64 distilledDocumentCount = 0;

    QString formatCheckSummary() const;
    QJsonObject toJson() const;
};

/// The total size of the unlabeled documents that optimizeForMedCat() uses. It skips those that follow.
constexpr std::size_t maxDistilledByteCount = 50'000'000;

/// Creates the version of `baseModel` that links best with one of MedCAT's own linkers. Deterministic.
OptimizationResult optimizeForMedCat(const ModelPtr &baseModel, const OptimizationTask &task,
                                     const Progress &progress = {});

} // namespace catscope
