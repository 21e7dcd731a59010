#pragma once

#include <span>

/// The hot loops of entity linking, dispatched at run time to the widest available SIMD instructions.
namespace catscope {

struct WeightedVector {
    const float *values = nullptr;
    float weight = 1;
};

/// Adds each vector of `terms`, multiplied by its weight, to `sum`.
void addWeightedVectors(std::span<const WeightedVector> terms, std::span<float> sum);

/// Prefetches `values` into the CPU cache.
void prefetch(std::span<const float> values);

struct DotProducts {
    float dotProduct = 0;  ///< a · b
    float squaredNorm = 0; ///< b · b
};

DotProducts computeDotProducts(const float *a, std::span<const float> b);

} // namespace catscope
