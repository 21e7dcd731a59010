#include "core/math/dense.h"

#include <algorithm>
#include <array>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/math/dense.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace catscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::CappedTag<float, 16>;

/// Updates one row's sums for three SIMD vectors of outputs. They are separate parameters because scalable vectors
/// cannot be stored in arrays.
template <typename Vector>
HWY_INLINE void accumulateRow(float input, Vector w0, Vector w1, Vector w2, Vector &s0, Vector &s1, Vector &s2)
{
    const auto x = hn::Set(FloatTag(), input);
    s0 = hn::MulAdd(x, w0, s0);
    s1 = hn::MulAdd(x, w1, s1);
    s2 = hn::MulAdd(x, w2, s2);
}

template <typename Vector>
HWY_INLINE void storeSums(Vector s0, Vector s1, Vector s2, float *out)
{
    const FloatTag d;
    hn::StoreU(s0, d, out);
    hn::StoreU(s1, d, out + hn::Lanes(d));
    hn::StoreU(s2, d, out + 2 * hn::Lanes(d));
}

/// Four rows at a time keep twelve sums in registers, and use each loaded weight four times.
void applyPanel(const float *weights, const float *biases, std::size_t inputCount, std::span<const float *const> rows,
                float *out, std::size_t stride)
{
    const FloatTag d;
    const std::size_t lanes = hn::Lanes(d);
    for (std::size_t row = 0; row < rows.size(); row += 4) {
        std::array<const float *, 4> x{};
        for (std::size_t i = 0; i < x.size(); ++i)
            x[i] = rows[std::min(row + i, rows.size() - 1)];
        for (std::size_t firstOutput = 0; firstOutput < DenseLayer::panelWidth; firstOutput += 3 * lanes) {
            auto a0 = hn::LoadU(d, biases + firstOutput), b0 = a0, c0 = a0, d0 = a0;
            auto a1 = hn::LoadU(d, biases + firstOutput + lanes), b1 = a1, c1 = a1, d1 = a1;
            auto a2 = hn::LoadU(d, biases + firstOutput + 2 * lanes), b2 = a2, c2 = a2, d2 = a2;
            for (std::size_t input = 0; input < inputCount; ++input) {
                const float *w = weights + input * DenseLayer::panelWidth + firstOutput;
                const auto w0 = hn::LoadU(d, w), w1 = hn::LoadU(d, w + lanes), w2 = hn::LoadU(d, w + 2 * lanes);
                accumulateRow(x[0][input], w0, w1, w2, a0, a1, a2);
                accumulateRow(x[1][input], w0, w1, w2, b0, b1, b2);
                accumulateRow(x[2][input], w0, w1, w2, c0, c1, c2);
                accumulateRow(x[3][input], w0, w1, w2, d0, d1, d2);
            }
            storeSums(a0, a1, a2, out + row * stride + firstOutput);
            storeSums(b0, b1, b2, out + (row + 1) * stride + firstOutput);
            storeSums(c0, c1, c2, out + (row + 2) * stride + firstOutput);
            storeSums(d0, d1, d2, out + (row + 3) * stride + firstOutput);
        }
    }
}

} // namespace catscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace catscope {

HWY_EXPORT(applyPanel);

DenseLayer::DenseLayer(std::span<const float> weights, std::span<const float> biases)
    : m_inputCount(biases.empty() ? 0 : weights.size() / biases.size()), m_outputCount(biases.size()),
      m_biases(biases.begin(), biases.end())
{
    m_biases.resize((m_outputCount + panelWidth - 1) / panelWidth * panelWidth);
    m_weights.resize(getStride() * m_inputCount);
    for (std::size_t output = 0; output < m_outputCount; ++output) {
        for (std::size_t input = 0; input < m_inputCount; ++input)
            m_weights[(output / panelWidth * m_inputCount + input) * panelWidth + output % panelWidth] =
                weights[output * m_inputCount + input];
    }
}

void DenseLayer::apply(std::span<const float *const> rows, std::vector<float> &results) const
{
    results.resize(std::max(results.size(), (rows.size() + 3) * getStride()));
    for (std::size_t firstOutput = 0; firstOutput < getStride(); firstOutput += panelWidth)
        HWY_DYNAMIC_DISPATCH(applyPanel)(m_weights.data() + firstOutput * m_inputCount, &m_biases[firstOutput],
                                         m_inputCount, rows, &results[firstOutput], getStride());
}

} // namespace catscope
#endif
