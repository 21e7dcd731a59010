#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

/// Similarity queries over trained concepts, types and words. Similarity is the linker's: the weighted sum of the
/// cosine similarities per context window.
namespace catscope {

/// NaN if `first` and `second` have no context window in common.
double computeTrainingSimilarity(const Model &model, const TrainingView &first, const TrainingView &second);

using Neighbors = std::vector<std::pair<std::uint32_t, double>>;
Neighbors findNearestConcepts(const Model &model, ConceptId id, std::size_t maxCount, const Progress &progress = {});
Neighbors findNearestWords(const Model &model, ConceptId id, std::size_t maxCount, const Progress &progress = {});

struct ProjectedPoint {
    ConceptId id = noId; ///< A concept, or a type's entry.
    double x = 0;
    double y = 0;
};

/// Projects the `maxCount` most trained concepts and all types with vectors onto the first two principal components of
/// those concepts.
std::vector<ProjectedPoint> projectConcepts(const Model &model, std::size_t maxCount, const Progress &progress = {});

} // namespace catscope
