#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace catscope {

/// Returns the term that `prefer_frequent_concepts` is multiplied by. `minTrainingCount` is that of all candidates.
inline double computeLogCountRatio(std::int64_t trainingCount, std::int64_t minTrainingCount)
{
    constexpr std::int64_t maxUnboostedCount = 10;
    return trainingCount <= maxUnboostedCount
               ? 0
               : std::log10(double(trainingCount) / double(std::max<std::int64_t>(minTrainingCount, 1)));
}

} // namespace catscope
