#pragma once

#include "core/base/progress.h"

#include <functional>
#include <span>
#include <vector>

namespace catscope::relations {

/// Returns the loss at `point` and writes its gradient to `gradient`.
using LossFunction = std::function<double(std::span<const float> point, std::span<float> gradient)>;

/// Moves `point` to a minimum by limited-memory BFGS.
void minimizeLbfgs(const LossFunction &loss, std::vector<float> &point, const Progress &progress = {});

} // namespace catscope::relations
