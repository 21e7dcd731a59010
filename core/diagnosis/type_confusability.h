#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace catscope {

struct ConfusableTypePair {
    TypeId first = noId;
    TypeId second = noId;
    double similarity = 0;
    qint64 sharedNameCount = 0; ///< The names that have one candidate of each type.
};

/// Returns the pairs among `types` that share a name, and then the others; the most similar first in each part. Only
/// between the former does a linker ever have to choose.
std::vector<ConfusableTypePair> rankConfusableTypes(const Model &model, std::span<const TypeId> types,
                                                    const Progress &progress = {});

/// The similarity of the vectors of two types; NaN if they have no window in common.
double computeTypeSimilarity(const Model &model, TypeId first, TypeId second);

/// Returns the leaf order of an average-linkage clustering of the row-major square matrix `similarities`, in which
/// similar items are adjacent. NaN counts as 0. Takes cubic time.
std::vector<std::size_t> orderByClusters(std::span<const double> similarities, std::size_t itemCount);

} // namespace catscope
