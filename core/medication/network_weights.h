#pragma once

#include "core/medication/cohort.h"
#include "core/serialization/tensor_shape.h"

namespace catscope::medication {

constexpr int maxHiddenSize = 1024;

/// Throws if `hiddenSize` is invalid or the network would be too large.
neural::GBertConfig makeGBertConfig(const CodeLists &codeLists, int hiddenSize, bool usesOntology);

using TensorShapes = std::map<std::string, std::vector<std::int64_t>>;

/// Returns the shape of every tensor of the network. The pre-training heads are not needed after training.
TensorShapes getTensorShapes(const neural::GBertConfig &config, bool withPretraining);

/// Head tensors are reinitialized in each phase; all others carry over.
inline bool isHeadTensor(const std::string &name)
{
    return name.starts_with("head.");
}

/// The output biases are initialized to the logits of `codeFrequencies`.
Weights createInitialWeights(const neural::GBertConfig &config,
                             const std::array<std::vector<float>, 2> &codeFrequencies, quint64 seed);

} // namespace catscope::medication
