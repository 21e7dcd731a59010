#pragma once

#include "core/training/linker_training.h"

namespace catscope {

/// Runs trainModel(), and after negative examples refits a similarity threshold that is above MedCAT's default.
/// Rejected names become subject to the threshold, so one that was raised for the old model can remove every link of a
/// concept. The new threshold is the lowest that is not clearly worse than the best in a cross-validation on
/// `data.annotatedSets`.
TrainingReport trainAndRefitThreshold(ModelEditor &editor, const TrainingData &data, const TrainingOptions &options,
                                      const Progress &progress = {});

} // namespace catscope
