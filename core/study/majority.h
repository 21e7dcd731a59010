#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace catscope {

/// Returns the first of `items` whose `getKey` value is the most frequent. `items` must not be empty.
template <typename Item>
const Item &findMajority(const std::vector<Item> &items, const auto &getKey)
{
    return *std::ranges::max_element(
        items, {}, [&](const Item &item) { return std::ranges::count(items, std::invoke(getKey, item), getKey); });
}

} // namespace catscope
