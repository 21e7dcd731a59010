#pragma once

#include <compare>
#include <span>
#include <vector>

namespace catscope {

/// A half-open range of text. Offsets are Unicode code points unless documented otherwise.
struct Span {
    int start = 0;
    int end = 0;

    int getLength() const { return end - start; }
    bool isEmpty() const { return end <= start; }
    bool overlaps(Span other) const { return start < other.end && other.start < end; }
    bool contains(Span other) const { return start <= other.start && other.end <= end; }
    auto operator<=>(const Span &) const = default;
};

/// Resolves overlaps in favor of the longest span, then the leftmost. Returns the indices of the remaining spans,
/// sorted by span start.
std::vector<std::size_t> selectLongestSpans(std::span<const Span> tokenSpans);

} // namespace catscope
