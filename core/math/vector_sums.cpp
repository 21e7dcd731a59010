#include "core/math/vector_sums.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/math/vector_sums.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace catscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Processes as many full SIMD vectors of type `tag` as fit from `offset` on, and returns the offset after the last
/// one.
template <typename Tag>
HWY_INLINE std::size_t addFullVectors(Tag tag, std::span<const WeightedVector> terms, std::span<float> sum,
                                      std::size_t offset)
{
    for (; offset + hn::Lanes(tag) <= sum.size(); offset += hn::Lanes(tag)) {
        auto total = hn::LoadU(tag, sum.data() + offset);
        for (const WeightedVector &term : terms)
            total = hn::MulAdd(hn::Set(tag, term.weight), hn::LoadU(tag, term.values + offset), total);
        hn::StoreU(total, tag, sum.data() + offset);
    }
    return offset;
}

void addWeightedVectorsKernel(std::span<const WeightedVector> terms, std::span<float> sum)
{
    const std::size_t vectorizedEnd = addFullVectors(hn::ScalableTag<float>(), terms, sum, 0);
    addFullVectors(hn::CappedTag<float, 1>(), terms, sum,
                   addFullVectors(hn::CappedTag<float, 4>(), terms, sum, vectorizedEnd));
}

DotProducts computeDotProductsKernel(const float *a, std::span<const float> b)
{
    const hn::ScalableTag<float> tag;
    const std::size_t lanes = hn::Lanes(tag);
    auto dotProduct = hn::Zero(tag);
    auto squaredNorm = hn::Zero(tag);
    if (b.size() < lanes)
        return {std::inner_product(b.begin(), b.end(), a, 0.0F),
                std::inner_product(b.begin(), b.end(), b.begin(), 0.0F)};
    std::size_t i = 0;
    for (; i + lanes <= b.size(); i += lanes) {
        const auto values = hn::LoadU(tag, b.data() + i);
        dotProduct = hn::MulAdd(hn::LoadU(tag, a + i), values, dotProduct);
        squaredNorm = hn::MulAdd(values, values, squaredNorm);
    }
    // The last SIMD vector overlaps the previous one, so the lanes already processed are masked.
    const std::size_t tailOffset = b.size() - lanes;
    const auto tailValues = hn::IfThenZeroElse(hn::FirstN(tag, i - tailOffset), hn::LoadU(tag, b.data() + tailOffset));
    dotProduct = hn::MulAdd(hn::LoadU(tag, a + tailOffset), tailValues, dotProduct);
    squaredNorm = hn::MulAdd(tailValues, tailValues, squaredNorm);
    return {hn::GetLane(hn::SumOfLanes(tag, dotProduct)), hn::GetLane(hn::SumOfLanes(tag, squaredNorm))};
}

} // namespace catscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace catscope {

HWY_EXPORT(addWeightedVectorsKernel);
HWY_EXPORT(computeDotProductsKernel);

void addWeightedVectors(std::span<const WeightedVector> terms, std::span<float> sum)
{
    HWY_DYNAMIC_DISPATCH(addWeightedVectorsKernel)(terms, sum);
}

void prefetch(std::span<const float> values)
{
    constexpr std::size_t floatsPerCacheLine = 64 / sizeof(float);
    for (std::size_t i = 0; i < values.size(); i += floatsPerCacheLine)
        hwy::Prefetch(&values[i]);
}

DotProducts computeDotProducts(const float *a, std::span<const float> b)
{
    return HWY_DYNAMIC_DISPATCH(computeDotProductsKernel)(a, b);
}

} // namespace catscope
#endif
