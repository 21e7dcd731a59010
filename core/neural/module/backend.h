#pragma once

#include "core/math/weights.h"

#include <ATen/core/Tensor.h>

#include <span>

/// libtorch helpers shared by all networks in the module.
namespace catscope::neural {

using Parameters = std::map<std::string, at::Tensor>;

/// Returns the CUDA device if libtorch has one, otherwise the CPU.
at::Device getDevice();
bool hasFastBfloat16();
/// Applies to operations started by the calling thread.
void setThreadCount(int threadCount);

/// These functions copy data to or from the device.
at::Tensor toDevice(const Tensor &tensor);
at::Tensor toDevice(std::span<const std::int64_t> values);
Parameters toDevice(const Weights &weights);
std::vector<float> toFloatVector(const at::Tensor &tensor);
Weights toWeights(const Parameters &parameters);

/// Returns rows × weightsᵀ + biases in the data type of `weights`, using the fastest backend. `biases` may be
/// undefined.
at::Tensor applyDense(const at::Tensor &rows, const at::Tensor &weights, const at::Tensor &biases);

/// Calls `function` and converts c10::Error to std::runtime_error without the backtrace.
template <typename Function>
auto translateTorchErrors(const Function &function)
{
    try {
        return function();
    } catch (const c10::Error &error) {
        throw std::runtime_error(std::string("libtorch: ") + error.what_without_backtrace());
    }
}

} // namespace catscope::neural
