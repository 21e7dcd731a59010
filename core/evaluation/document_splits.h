#pragma once

#include "core/evaluation/annotated_set.h"

#include <functional>

namespace catscope {

struct TrainTestSplit {
    AnnotatedSets trainingSets;
    AnnotatedSets testSets;
};

/// Returns the splits of a `foldCount`-fold cross-validation, without those that have no training or no test document.
/// Documents with the same `getKey` value share a fold, and folds are ranges of that value. A document without a key is
/// never a test document.
std::vector<TrainTestSplit> createSplits(const AnnotatedSets &sets, int foldCount,
                                         const std::function<std::optional<quint64>(const Document &)> &getKey);

} // namespace catscope
