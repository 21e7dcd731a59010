#pragma once

#include "core/neural/module/backend.h"

namespace catscope::neural {

/// AdamW with the gradient norm clipped to 1. libtorch's AdamW can only be restored through the TorchScript loader,
/// which can execute code from the file.
class AdamW {
public:
    AdamW() = default;
    AdamW(const Weights &moments, int stepCount) : m_moments(toDevice(moments)), m_stepCount(stepCount) {}

    /// Updates the parameters that have gradients, then clears the gradients.
    void step(const Parameters &parameters, double learningRate, double weightDecay = 0.01);

    Weights getMoments() const { return toWeights(m_moments); }
    int getStepCount() const { return m_stepCount; }

private:
    const at::Tensor &getOrCreateMoment(const std::string &name, const at::Tensor &parameter);

    Parameters m_moments; ///< Keyed by the parameter's name plus ".mean" or ".square".
    int m_stepCount = 0;
};

} // namespace catscope::neural
