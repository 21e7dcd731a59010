#pragma once

#include "core/model/model.h"

namespace catscope {

/// Returns true if `model` uses the combined linker, was trained on fully annotated documents, and most of `texts`
/// differ clearly from those.
bool differsFromTrainingCorpus(const Model &model, std::span<const std::string> texts);

} // namespace catscope
