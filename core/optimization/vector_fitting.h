#pragma once

#include "core/optimization/example_sets.h"

namespace catscope {

/// Fits the context vectors of concepts and types, the primary statuses of ambiguous names and both boosts together, so
/// that MedCAT's scores separate each name's candidates from each other and from no link. `baseModel` provides the
/// previous vectors. Returns the threshold that the scores are calibrated for, or std::nullopt, without any edit, if
/// `sets` have too few ambiguous mentions.
std::optional<double> fitContextVectors(ModelEditor &editor, const Model &baseModel, const ExampleSets &sets,
                                        bool isPublicCorpus, const Progress &progress);

} // namespace catscope
