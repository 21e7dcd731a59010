#pragma once

#include "core/io/row_source.h"

#include <array>
#include <deque>

namespace catscope {

constexpr std::size_t maxHeaderSearchRows = 30;
constexpr std::array cellSeparators{',', '\t', ';', '|'};

/// Normalizes a column name for comparison: "Type ID " and "type_id" give the same result.
QString normalizeColumnName(const QString &columnName);
QStringList normalizeColumnNames(const QStringList &columnNames);
bool isBlankCell(const std::string &cell);

/// Returns the heading that `options` assigns to one of `names`, or an empty string.
QString findAssignedHeading(const QStringList &names, const ReadOptions &options);
/// Returns the index in `headings` of the earliest entry of `names`, or -1. Throws if two columns have that heading.
int findColumnIndex(const QStringList &headings, const QStringList &names);
/// Returns the cause to report if `headings` lacks `name`. It names `option` as the remedy.
QString formatMissingColumnCause(const QStringList &headings, const QString &name, const QString &option);

/// Ranks a row as a header candidate. Compared lexicographically; greater is more likely.
struct HeaderScore {
    qsizetype knownNameCount = -1;
    bool hasFirstKnownName = false;
    bool hasSeveralCells = false;
    qint64 negatedRowNumber = 0;
    qsizetype nonBlankCellCount = 0;
    auto operator<=>(const HeaderScore &) const = default;
};

/// `knownColumnNames` must be normalized, here and in TableSection::open().
HeaderScore computeHeaderScore(const Row &row, const QStringList &knownColumnNames);

/// A text file or sheet whose header has been read.
struct TableSection {
    /// The header is the row, among the first `maxRowCount` non-empty rows, that has the best HeaderScore.
    static TableSection open(std::unique_ptr<RowSource> source, const QStringList &knownColumnNames,
                             std::size_t maxRowCount = maxHeaderSearchRows);
    /// Returns the next non-empty row below the header.
    std::optional<Row> readRow();

    std::unique_ptr<RowSource> rows{};
    Row header{};
    HeaderScore score{};
    QStringList headings{}; ///< Empty if there is no non-empty row.
    std::vector<Row> titleRows{};
    std::deque<Row> readAhead{};
};

} // namespace catscope
