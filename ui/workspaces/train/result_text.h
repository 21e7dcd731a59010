#pragma once

#include "core/services/training_run.h"

/// The sentences that describe the result of a training or evaluation run.
namespace catscope {

/// Says "better" or "worse" only if the paired test is significant.
QString formatResultHeading(const TrainingRun &run);
QString formatResultMethod(const TrainingRun &run);
/// Names the first added names and link count changes; empty if the run made no new version.
QString formatSideEffects(const TrainingRun &run);

} // namespace catscope
