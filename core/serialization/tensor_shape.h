#pragma once

#include "core/base/error.h"
#include "core/math/weights.h"

namespace catscope {

using TensorShape = std::vector<std::int64_t>;

/// In an expected shape, matches any positive size.
constexpr std::int64_t anySize = -1;

/// Returns e.g. "[96, 3, any]".
QString formatTensorShape(const TensorShape &shape);
/// Throws an Error that names the tensor and both shapes, unless `shape` matches `expectedShape`.
void validateTensorShape(std::string_view name, const TensorShape &shape, const TensorShape &expectedShape);
/// Also validates that `tensor` has as many values as its shape requires.
void validateTensor(std::string_view name, const Tensor &tensor, const TensorShape &expectedShape);
/// Validates the tensor `name`. Throws if it is missing.
void requireTensor(const Weights &weights, const std::string &name, const TensorShape &expectedShape);
/// Throws unless `weights` has exactly the tensors in `expectedShapes`.
void validateWeights(const Weights &weights, const std::map<std::string, TensorShape> &expectedShapes);

} // namespace catscope
