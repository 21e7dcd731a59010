#pragma once

#include "core/model/model.h"

namespace catscope {

/// Returns JSON with the counts and configuration of `model`, and the components that are and are not run.
QJsonObject buildModelDescription(const Model &model);

} // namespace catscope
