#pragma once

#include "core/base/progress.h"

#include <cstdint>
#include <vector>

namespace catscope {

struct SparseEntry {
    std::uint32_t feature = 0;
    float value = 0;
};

struct SoftmaxExample {
    std::vector<SparseEntry> entries;
    std::vector<float> priorLogits; ///< One for each class.
    int label = 0;
    int group = 0; ///< Consecutive from 0. Examples of one group are never split between training and validation.
};

struct SoftmaxFit {
    /// Indexed by [feature][class]. The logits are `scale` times the sum of the prior logits and the weighted entries.
    /// Empty if the prior logits are kept.
    std::vector<float> weights;
    float scale = 1;
    int priorErrorCount = 0;
    int errorCount = 0; ///< In cross-validation.
};

/// Fits an L2-regularized correction to the prior logits. Cross-validation selects the regularization and calibrates
/// the scale. With `requiresImprovement`, the correction is dropped unless it beats the prior in that validation.
/// `isClassFeature` has an entry for each feature; see isClassFeatureKey().
SoftmaxFit fitSoftmaxRegression(const std::vector<SoftmaxExample> &examples, const std::vector<bool> &isClassFeature,
                                bool requiresImprovement, const Progress &progress = {});

} // namespace catscope
