#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>

namespace catscope {

/// The type of noId. It converts to every Id and to an unsigned index.
struct NoId {
    constexpr operator std::uint32_t() const { return std::numeric_limits<std::uint32_t>::max(); }
};
inline constexpr NoId noId;

/// An index into one table. It converts to and from an integer, but not implicitly to the Id of another table.
template <typename Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr Id(std::uint32_t index) : m_index(index) {}
    template <std::integral Integer>
        requires(sizeof(Integer) > sizeof(std::uint32_t))
    constexpr explicit Id(Integer index) : m_index(std::uint32_t(index))
    {
    }
    constexpr Id(NoId value) : m_index(value) {}

    constexpr operator std::uint32_t() const { return m_index; }
    constexpr Id &operator++()
    {
        ++m_index;
        return *this;
    }

private:
    std::uint32_t m_index = 0;
};

} // namespace catscope

// NOLINTBEGIN(bugprone-std-namespace-modification): a specialization for a program-defined type is allowed.
template <typename Tag>
struct std::hash<catscope::Id<Tag>> : std::hash<std::uint32_t> {};
// NOLINTEND(bugprone-std-namespace-modification)
