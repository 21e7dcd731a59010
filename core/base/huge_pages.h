#pragma once

#include <future>
#include <vector>

namespace catscope {

/// Advises the kernel to back a large, not yet accessed buffer with huge pages. Faulting in 1 GB of small pages takes
/// seconds.
void adviseHugePages(void *start, std::size_t byteCount);

/// Calls adviseHugePages() and prefaults the buffer's pages on another thread. The returned future must be destroyed
/// before the buffer is freed.
[[nodiscard]] std::future<void> prefaultPagesAsync(void *start, std::size_t byteCount);

template <typename T>
void reserveWithHugePages(std::vector<T> &values, std::size_t count)
{
    values.reserve(count);
    adviseHugePages(values.data(), values.capacity() * sizeof(T));
}

} // namespace catscope
