#pragma once

#include "core/evaluation/link_counts.h"
#include "core/training/linker_training.h"

namespace catscope {

struct TrainingTask {
    TrainingData data;
    TrainingOptions options{};
    AnnotatedSets unlabeledSets{}; ///< The documents on which link counts are compared.
    bool refitsThreshold = true;   ///< See trainAndRefitThreshold().
    QString additionalSummary{};   ///< Describes the changes that the editor already holds.
    QString assertionRules{};
};

struct TrainedVersion {
    ModelPtr model;
    bool hasChanges = false; ///< False if there was nothing new to learn.
    TrainingReport report;
    QString summary;
    LinkCountComparison linkCounts;
};

/// Trains the linker that `editor` has selected and the meta-annotation classifiers, and commits the new version.
/// `editor` must be an editor of `baseModel`.
TrainedVersion trainVersion(const ModelPtr &baseModel, ModelEditor &editor, const TrainingTask &task,
                            const Progress &progress = {});
/// Trains only the meta-annotation classifiers. Throws if `sets` have no confirmed value.
TrainedVersion trainMetaVersion(const Model &baseModel, const AnnotatedSets &sets, const QString &assertionRules,
                                const Progress &progress = {});

} // namespace catscope
