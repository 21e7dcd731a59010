#pragma once

namespace catscope {

/// A range of the key-value pairs of a QMap or QHash, as references into `map`.
/// Use it instead of Qt 6.4's asKeyValueRange(), which under GCC's C++23 deduction rules iterates over a deep copy of a
/// const map, so that references to the entries dangle after the loop.
template <typename Map>
class MapEntries {
public:
    explicit MapEntries(Map &map) : m_map(map) {}

    auto begin() const { return m_map.keyValueBegin(); }
    auto end() const { return m_map.keyValueEnd(); }

private:
    Map &m_map;
};

} // namespace catscope
