#pragma once

#include <QJsonArray>

#include <algorithm>
#include <span>

namespace catscope {

/// Converts the first `maxEntryCount` of `entries` with `convertEntry`.
template <typename Entries>
QJsonArray toLimitedJsonArray(const Entries &entries, std::size_t maxEntryCount, const auto &convertEntry)
{
    QJsonArray array;
    for (const auto &entry : std::span(entries).first(std::min(entries.size(), maxEntryCount)))
        array.append(convertEntry(entry));
    return array;
}

inline QJsonValue toJsonOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

} // namespace catscope
