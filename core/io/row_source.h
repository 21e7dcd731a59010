#pragma once

#include "core/io/read_options.h"

#include <vector>

namespace catscope {

class TextInput;

constexpr std::size_t maxColumns = 16384;

struct Row {
    qint64 number = 0; ///< The 1-based row number, as a spreadsheet displays it.
    std::vector<std::string> cells;
    qint64 lineNumber = 0; ///< The line of a text file on which the row starts; 0 in a workbook.
    QString error{};       ///< Why the row is malformed. TableReader returns no such row.
};

/// Reads the raw rows of a text file or a sheet, including the header row.
class RowSource {
public:
    RowSource() = default;
    virtual ~RowSource() = default;
    Q_DISABLE_COPY_MOVE(RowSource)

    virtual std::optional<Row> readRow() = 0;
    virtual double getFractionRead() const = 0;
};

std::unique_ptr<RowSource> createCsvRowSource(TextInput &input, char separator, const ReadOptions &options);
/// Parses up to `maxRows` rows of `sample`, a prefix of a file.
std::vector<Row> sampleCsvRows(std::string_view sample, char separator, std::size_t maxRows);

} // namespace catscope
