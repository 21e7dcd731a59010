#pragma once

#include "app/cli/arguments.h"
#include "core/training/linker_training.h"

/// The encoder options of the `train` command.
namespace catscope::cli {

void addEncoderOptions(Arguments &arguments);
/// Trains the encoder, logs progress to standard error and returns a summary. Returns an empty string if `arguments` do
/// not request encoder training. With --checkpoint, Ctrl+C saves the run before stopping.
QString trainEncoderIfRequested(const Arguments &arguments, ModelEditor &editor, const TrainingData &data);

} // namespace catscope::cli
