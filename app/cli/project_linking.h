#pragma once

#include "app/cli/arguments.h"
#include "core/project/project.h"

namespace catscope::cli {

/// Refreshes the project's suggestions with `model`, and then its phrase index and open counts.
void updateProjectLinks(const Project &project, const ModelPtr &model);

} // namespace catscope::cli
