#pragma once

#include "core/model/model.h"
#include "core/pack/pack_files.h"

namespace catscope {

/// Updates the model card and the config's `meta` section with the statistics, edits and training runs of `model`.
void putModelCard(PackFiles &files, const Model &model);

} // namespace catscope
