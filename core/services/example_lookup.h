#pragma once

#include "core/linking/explanation.h"
#include "core/model/model.h"
#include "core/project/document_search.h"

namespace catscope {

/// Returns the occurrences of the first `limit` `examples` whose documents are in `project`. Each annotation's score is
/// the example's similarity. `model` is the one whose linker returned the examples.
std::vector<Occurrence> lookUpExamples(const Project &project, const Model &model,
                                       std::span<const NearestExample> examples, std::size_t limit,
                                       const Progress &progress = {});

} // namespace catscope
