#pragma once

#include <span>
#include <vector>

namespace catscope {

/// A contiguous array that either owns its elements or is a view of a memory-mapped file.
template <typename T>
class FlatArray {
public:
    FlatArray() = default;
    explicit FlatArray(std::vector<T> values) : m_owned(std::move(values)) {}

    /// The caller must keep the memory of `mapped` alive.
    void setView(std::span<const T> mapped)
    {
        m_owned = {};
        m_mapped = mapped;
    }
    /// Mutable access to the owned storage. Must not be used after setView().
    std::vector<T> &getOwnedValues() { return m_owned; }

    const T *data() const { return m_mapped.empty() ? m_owned.data() : m_mapped.data(); }
    std::size_t size() const { return m_mapped.empty() ? m_owned.size() : m_mapped.size(); }
    bool empty() const { return size() == 0; }
    const T &operator[](std::size_t index) const { return data()[index]; }
    const T *begin() const { return data(); }
    const T *end() const { return data() + size(); }

private:
    std::vector<T> m_owned;
    std::span<const T> m_mapped;
};

} // namespace catscope
