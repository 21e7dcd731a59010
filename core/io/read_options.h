#pragma once

#include "core/io/import_report.h"

#include <QMap>

#include <functional>
#include <memory>
#include <optional>

namespace catscope {

enum class DateOrder : std::uint8_t { DayFirst, MonthFirst };

/// The meaning of a quote character at the start of a cell in a delimited text file.
enum class QuoteMode : std::uint8_t {
    Automatic, ///< As Standard, but a row that is also valid without quoting, with another result, is invalid.
    Standard,  ///< It starts a quoted cell, as in RFC 4180.
    None       ///< It is text.
};

/// The options that apply to every input file. Copies share `report`.
struct ReadOptions {
    QString encoding{}; ///< An IANA name such as "windows-1252"; empty for UTF-8. A byte order mark overrides it.
    QString sheet{};    ///< The sheet of a workbook; empty for all visible sheets that have the expected columns.
    /// Maps a standard heading, such as "cui", to the heading that the file has in its place.
    QMap<QString, QString> columns{};
    QuoteMode quoteMode = QuoteMode::Automatic;
    std::optional<DateOrder> dateOrder{}; ///< If unset, inferred from the dates of each file.
    /// Never null. It also holds the policy for invalid input.
    std::shared_ptr<ImportReport> report = std::make_shared<ImportReport>();
    /// If set, called before a read from a pipe or terminal that has no data available.
    std::function<void()> onInputWait{};

    /// Returns a copy with an empty report of the same policy, for a preview or a second pass over the same input.
    ReadOptions withNewReport() const
    {
        ReadOptions options = *this;
        options.report = std::make_shared<ImportReport>(report->skipsInvalid());
        return options;
    }
};

} // namespace catscope
