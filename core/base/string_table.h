#pragma once

#include "core/base/flat_lists.h"
#include "core/base/id.h"

namespace catscope {

std::uint64_t hashBytes(std::string_view bytes, std::uint64_t seed = 0);
QString hashToHex(std::uint64_t hash);

/// Interns strings with consecutive IDs. Unlike a library hash map, it consists of flat arrays without pointers, so it
/// can be memory-mapped.
class StringTable {
public:
    std::uint32_t size() const { return m_strings.size(); }
    std::string_view operator[](std::uint32_t id) const { return m_strings[id]; }

    /// Returns the ID of `text`, or noId.
    std::uint32_t find(std::string_view text) const;
    /// Returns the ID of `text`, inserting it if it is absent.
    std::uint32_t intern(std::string_view text);
    /// Prefetches the memory that find() reads for `texts`, a small batch. In a large table this is much faster than
    /// one cache miss at a time.
    void prefetchSlots(std::span<const std::string_view> texts) const;
    void reserve(std::size_t stringCount);

    void forEachArray(const auto &visitor)
    {
        m_strings.forEachArray(visitor);
        visitor(m_slots);
    }

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t id = noId;
    };
    std::size_t findSlot(std::string_view text, std::uint32_t hash) const;

    FlatStrings m_strings;
    FlatArray<Slot> m_slots{std::vector<Slot>(2)};
};

} // namespace catscope
