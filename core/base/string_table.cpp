#include "core/base/string_table.h"

#include "core/base/huge_pages.h"

#define XXH_INLINE_ALL
#include <QVarLengthArray>
#include <xxhash.h>

#include <bit>

namespace catscope {

std::uint64_t hashBytes(std::string_view bytes, std::uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

QString hashToHex(std::uint64_t hash)
{
    return QString::number(hash, 16).rightJustified(16, '0');
}

std::size_t StringTable::findSlot(std::string_view text, std::uint32_t hash) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = hash & mask;
    while (m_slots[slot].id != noId && (m_slots[slot].hash != hash || m_strings[m_slots[slot].id] != text))
        slot = (slot + 1) & mask;
    return slot;
}

std::uint32_t StringTable::find(std::string_view text) const
{
    return size() == 0 ? noId : m_slots[findSlot(text, std::uint32_t(hashBytes(text)))].id;
}

std::uint32_t StringTable::intern(std::string_view text)
{
    reserve(std::size_t(size()) + 1);
    const auto hash = std::uint32_t(hashBytes(text));
    Slot &slot = m_slots.getOwnedValues()[findSlot(text, hash)];
    if (slot.id == noId) {
        m_strings.append(text);
        slot = {hash, size() - 1};
    }
    return slot.id;
}

void StringTable::prefetchSlots(std::span<const std::string_view> texts) const
{
    // The loads within each loop are independent, so their cache misses overlap.
    QVarLengthArray<std::uint32_t, 64> ids;
    for (const std::string_view text : texts)
        XXH_PREFETCH(text.data());
    for (const std::string_view text : texts)
        ids.append(std::uint32_t(hashBytes(text) & (m_slots.size() - 1)));
    for (std::uint32_t &id : ids)
        id = m_slots[id].id;
    for (const std::uint32_t id : ids)
        XXH_PREFETCH(m_strings[id].data());
}

void StringTable::reserve(std::size_t stringCount)
{
    if (2 * stringCount <= m_slots.size())
        return;
    std::vector<Slot> newSlots;
    reserveWithHugePages(newSlots, std::bit_ceil(2 * stringCount));
    newSlots.resize(std::bit_ceil(2 * stringCount));
    const std::size_t mask = newSlots.size() - 1;
    for (const Slot &slot : m_slots) {
        if (slot.id == noId)
            continue;
        std::size_t slotIndex = slot.hash & mask;
        while (newSlots[slotIndex].id != noId)
            slotIndex = (slotIndex + 1) & mask;
        newSlots[slotIndex] = slot;
    }
    m_slots.getOwnedValues() = std::move(newSlots);
}

} // namespace catscope
