#pragma once

#include "core/model/model.h"
#include "core/serialization/pickle.h"

namespace catscope {

/// Applies the delta of `model` to `cdb`, the concept database that it was loaded from. All other data in `cdb` is
/// preserved.
void applyModelDelta(const Model &model, pickle::Document &cdb);

} // namespace catscope
