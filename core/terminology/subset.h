#pragma once

#include "core/model/model.h"
#include "core/serialization/pickle.h"

namespace catscope {

/// Reduces `cdb`, the database that `model` was read from, to the concepts set in `keepMask`. The model's delta must be
/// empty. An ambiguous name that is left with one concept still requires disambiguation, because text may use it for a
/// removed concept.
void subsetCdb(const Model &model, const std::vector<bool> &keepMask, pickle::Document &cdb,
               const Progress &progress = {});

} // namespace catscope
