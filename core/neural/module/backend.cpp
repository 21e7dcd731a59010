#include "core/neural/module/backend.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/mkldnn_linear.h>

#include <mutex>

namespace catscope::neural {
namespace {

template <typename T>
at::Tensor copyToDevice(std::span<const T> values, at::IntArrayRef shape)
{
    const at::Tensor tensor = at::empty(shape, c10::CppTypeToScalarType<T>::value);
    std::ranges::copy(values, tensor.data_ptr<T>());
    return tensor.to(getDevice());
}

bool usesOneDnn()
{
    return getDevice().is_cpu() && at::hasMKLDNN();
}

} // namespace

at::Device getDevice()
{
    static const at::Device selectedDevice = at::hasCUDA() ? at::kCUDA : at::kCPU;
    return selectedDevice;
}

bool hasFastBfloat16()
{
#if defined(__x86_64__) && defined(__GNUC__)
    return usesOneDnn() && __builtin_cpu_supports("avx512bf16");
#else
    return false;
#endif
}

void setThreadCount(int threadCount)
{
    static std::mutex mutex; // libtorch also resizes a pool that all threads share.
    const std::scoped_lock lock(mutex);
    if (at::get_num_threads() != threadCount)
        at::set_num_threads(threadCount);
}

at::Tensor toDevice(const Tensor &tensor)
{
    return copyToDevice<float>(tensor.values, tensor.shape);
}

at::Tensor toDevice(std::span<const std::int64_t> values)
{
    return copyToDevice(values, {std::ssize(values)});
}

Parameters toDevice(const Weights &weights)
{
    Parameters parameters;
    for (const auto &[name, tensor] : weights)
        parameters[name] = toDevice(tensor);
    return parameters;
}

std::vector<float> toFloatVector(const at::Tensor &tensor)
{
    const at::Tensor cpuTensor = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    return {cpuTensor.data_ptr<float>(), cpuTensor.data_ptr<float>() + cpuTensor.numel()};
}

Weights toWeights(const Parameters &parameters)
{
    Weights weights;
    for (const auto &[name, tensor] : parameters)
        weights[name] = {tensor.sizes().vec(), toFloatVector(tensor)};
    return weights;
}

at::Tensor applyDense(const at::Tensor &rows, const at::Tensor &weights, const at::Tensor &biases)
{
    // libtorch passes float matrix multiplications to the system BLAS, which is often much slower than its bundled
    // oneDNN.
    if (weights.scalar_type() == at::kFloat && usesOneDnn())
        return at::mkldnn_linear(rows.to_mkldnn(), weights, biases).to_dense();
    return at::linear(rows.to(weights.scalar_type()), weights, biases);
}

} // namespace catscope::neural
