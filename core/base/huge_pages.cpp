#include "core/base/huge_pages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace catscope {

[[maybe_unused]] constexpr std::size_t hugePageBytes = std::size_t(2) << 20;

void adviseHugePages([[maybe_unused]] void *start, [[maybe_unused]] std::size_t byteCount)
{
#ifdef __linux__
    if (std::align(hugePageBytes, 2 * hugePageBytes, start, byteCount))
        madvise(start, byteCount / hugePageBytes * hugePageBytes, MADV_HUGEPAGE);
#endif
}

std::future<void> prefaultPagesAsync(void *start, std::size_t byteCount)
{
    adviseHugePages(start, byteCount);
#ifdef MADV_POPULATE_WRITE
    if (std::align(hugePageBytes, 8 * hugePageBytes, start, byteCount)) {
        return std::async(std::launch::async, [base = static_cast<char *>(start), byteCount] {
            for (std::size_t offset = 0; offset + hugePageBytes <= byteCount; offset += hugePageBytes)
                madvise(base + offset, hugePageBytes, MADV_POPULATE_WRITE);
        });
    }
#endif
    return {};
}

} // namespace catscope
