#include "core/text/span.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace catscope {

std::vector<std::size_t> selectLongestSpans(std::span<const Span> tokenSpans)
{
    std::vector<std::size_t> order(tokenSpans.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::size_t i) { return std::tuple(-tokenSpans[i].getLength(), tokenSpans[i].start, i); });
    std::vector<bool> isCovered(tokenSpans.empty() ? 0 : std::size_t(std::ranges::max(tokenSpans, {}, &Span::end).end));
    std::vector<std::size_t> selectedIndices;
    for (const std::size_t i : order) {
        const auto first = isCovered.begin() + tokenSpans[i].start;
        if (std::find(first, first + tokenSpans[i].getLength(), true) == first + tokenSpans[i].getLength()) {
            std::fill_n(first, tokenSpans[i].getLength(), true);
            selectedIndices.push_back(i);
        }
    }
    std::ranges::sort(selectedIndices, {}, [&](std::size_t i) { return tokenSpans[i].start; });
    return selectedIndices;
}

} // namespace catscope
