#pragma once

#include "core/math/weights.h"
#include "core/serialization/pickle.h"

/// Reads and creates serialized PyTorch tensors without executing any code.
namespace catscope::torch {

/// Reads a state dict that is embedded in an ordinary pickle.
Weights readWeights(pickle::Value stateDict);
/// Reads a file written by torch.save(), in the zip or the legacy format.
Weights readWeightsFile(const QByteArray &file);

/// Adds a state dict to `document` that both PyTorch and readWeights() can load.
pickle::Ref makeStateDict(pickle::Document &document, const Weights &weights);
/// Adds a value to `document` that PyTorch loads as the content of `file`, a file written by torch.save().
pickle::Ref embedWeightsFile(pickle::Document &document, const QByteArray &file);

} // namespace catscope::torch
