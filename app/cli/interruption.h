#pragma once

#include "core/base/progress.h"

#include <QString>

#include <functional>

namespace catscope::cli {

/// Runs `task`. If `checkpointPath` is not empty, SIGINT and SIGTERM cancel it gracefully, and the thrown Error
/// explains how to resume.
void runWithInterruptHandler(const QString &checkpointPath, const std::function<void(const Progress &)> &task);

} // namespace catscope::cli
