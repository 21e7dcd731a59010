#pragma once

#include "core/base/progress.h"

#include <algorithm>
#include <future>
#include <vector>

namespace catscope {

/// Splits the indices below `itemCount` into up to `threadCount` consecutive ranges, and calls
/// `function(begin, end, progress)` for each on its own thread. Returns the results in order.
template <typename Function>
auto mapRangesInParallel(std::size_t itemCount, int threadCount, const Progress &progress, const Function &function)
{
    // Each thread fills its own word caches, which costs as much as linking a few dozen documents.
    constexpr std::size_t minItemsPerThread = 64;
    const std::size_t rangeCount = std::clamp<std::size_t>(itemCount / minItemsPerThread, 1, std::size_t(threadCount));
    using Result = std::invoke_result_t<Function, std::size_t, std::size_t, const Progress &>;
    std::vector<std::future<Result>> futures;
    futures.reserve(rangeCount);
    for (std::size_t range = 0; range < rangeCount; ++range)
        futures.push_back(std::async(range == 0 ? std::launch::deferred : std::launch::async, std::cref(function),
                                     itemCount * range / rangeCount, itemCount * (range + 1) / rangeCount,
                                     range == 0 ? progress : progress.createCancelOnly()));
    std::vector<Result> results(rangeCount);
    std::ranges::transform(futures, results.begin(), [](std::future<Result> &future) { return future.get(); });
    return results;
}

} // namespace catscope
