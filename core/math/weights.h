#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace catscope {

struct Tensor {
    std::vector<std::int64_t> shape;
    std::vector<float> values;
};

/// A network's tensors by name.
using Weights = std::map<std::string, Tensor>;

} // namespace catscope
