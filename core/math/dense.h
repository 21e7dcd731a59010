#pragma once

#include <span>
#include <vector>

namespace catscope {

/// A fully connected layer, y = Wx + b. Eigen selects its instruction set at compile time and repacks the weights for
/// every product; this class packs them once and dispatches to the widest SIMD instructions at run time.
class DenseLayer {
public:
    /// The number of outputs that are computed together as one panel.
    static constexpr std::size_t panelWidth = 48;

    DenseLayer() = default;
    /// `weights` is row-major with one row per output. The number of outputs is the size of `biases`.
    DenseLayer(std::span<const float> weights, std::span<const float> biases);

    std::size_t getInputCount() const { return m_inputCount; }
    std::size_t getOutputCount() const { return m_outputCount; }
    /// The distance in floats between consecutive rows of the results of apply().
    std::size_t getStride() const { return m_biases.size(); }

    /// Writes one row of `results` for each input vector in `rows`. The inputs may overlap, as in a convolution.
    void apply(std::span<const float *const> rows, std::vector<float> &results) const;

private:
    std::size_t m_inputCount = 0;
    std::size_t m_outputCount = 0;
    std::vector<float> m_weights; ///< Indexed by [panel][input][output].
    std::vector<float> m_biases;
};

} // namespace catscope
