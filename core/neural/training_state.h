#pragma once

#include "core/math/weights.h"

namespace catscope::neural {

/// The state needed to resume training.
struct TrainingState {
    Weights weights;
    Weights moments; ///< The optimizer's moment estimates; empty before the first step.
    int stepCount = 0;
};

} // namespace catscope::neural
