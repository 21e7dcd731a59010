#pragma once

#include "core/base/error.h"
#include "core/base/flat_array.h"

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace catscope {

/// A ragged array, stored as one array of offsets and one of values. An out-of-range index yields an empty list.
template <typename T>
class FlatLists {
public:
    std::uint32_t size() const { return std::uint32_t(m_offsets.size() - 1); }

    std::span<const T> operator[](std::size_t index) const
    {
        if (index >= size())
            return {};
        return {m_values.data() + m_offsets[index], m_offsets[index + 1] - m_offsets[index]};
    }

    void append(std::span<const T> list)
    {
        if (m_values.size() + list.size() > std::numeric_limits<std::uint32_t>::max())
            throw Error(Tr::tr("one table would hold more than 4 billion items"));
        m_values.getOwnedValues().insert(m_values.getOwnedValues().end(), list.begin(), list.end());
        m_offsets.getOwnedValues().push_back(std::uint32_t(m_values.size()));
    }

    void forEachArray(const auto &visitor)
    {
        visitor(m_offsets);
        visitor(m_values);
    }

private:
    FlatArray<std::uint32_t> m_offsets{std::vector<std::uint32_t>(1)};
    FlatArray<T> m_values;
};

class FlatStrings {
public:
    std::uint32_t size() const { return m_characters.size(); }
    void forEachArray(const auto &visitor) { m_characters.forEachArray(visitor); }
    void append(std::string_view text) { m_characters.append(text); }

    std::string_view operator[](std::size_t index) const
    {
        const auto characters = m_characters[index];
        return {characters.data(), characters.size()};
    }

private:
    FlatLists<char> m_characters;
};

} // namespace catscope
