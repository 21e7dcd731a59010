#pragma once

#include "core/optimization/judged_mentions.h"

namespace catscope {

/// Runs MedCAT's supervised training on the annotated sets, which adds their names, and adds the names of the distilled
/// sets. Returns the names that only the latter provided.
QSet<NameId> learnNames(ModelEditor &editor, const ExampleSets &sets, bool isPublicCorpus, const Progress &progress);

struct NameFittingOptions {
    /// A name whose estimated precision is lower is removed. F1 is highest at half of its own value.
    double minPrecision = 0.4;
    /// Whether fitContextVectors() follows, so that the context can decide on a name with mixed evidence.
    bool usesContext = false;
};

/// Removes the names and candidates that are mostly wrong in `sets`, and sets which names require disambiguation.
/// Returns the evidence for each name that occurs.
NameEvidenceMap fitNames(ModelEditor &editor, const ExampleSets &sets, const NameFittingOptions &options,
                         const Progress &progress);

} // namespace catscope
