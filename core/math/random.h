#pragma once

#include <random>

namespace catscope {

/// A seeded random number generator whose output is identical on all platforms, unlike that of the standard
/// distributions.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    /// Returns a uniformly distributed value in [0, 1).
    double drawUniform() { return double(m_engine() >> 11U) * 0x1p-53; }
    std::size_t drawIndex(std::size_t upperBound) { return std::size_t(drawUniform() * double(upperBound)); }
    void shuffle(auto &items)
    {
        for (std::size_t remainingCount = std::size(items); remainingCount > 1; --remainingCount)
            std::ranges::iter_swap(std::begin(items) + std::ptrdiff_t(remainingCount - 1),
                                   std::begin(items) + std::ptrdiff_t(drawIndex(remainingCount)));
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace catscope
