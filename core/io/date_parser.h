#pragma once

#include "core/io/read_options.h"

#include <QDate>

#include <array>

namespace catscope {

/// Returns the calendar date of `text` for each DateOrder, ignoring a time of day. A date is invalid if `text` is not a
/// date in that order.
std::array<QDate, 2> parseCalendarDates(const QString &text);

/// Seconds since 1970 for each DateOrder, since a date such as 03/04/2020 is ambiguous.
using AmbiguousTimestamp = std::array<qint64, 2>;

/// Parses common date formats, and infers from all dates parsed whether the day or the month comes first.
class DateParser {
public:
    explicit DateParser(std::optional<DateOrder> order = {});

    /// Throws if `text` is not a date or its day/month order contradicts earlier dates. The error message does not
    /// include `text`.
    AmbiguousTimestamp parse(const QString &text);
    /// Throws if both orders are still possible and give different dates.
    DateOrder getOrder() const;

private:
    std::array<bool, 2> m_isOrderPossible;
    bool m_orderMatters = false;
    QString m_lastText;
    AmbiguousTimestamp m_lastTimestamp{};
};

QString formatIsoDate(qint64 seconds);

} // namespace catscope
