#pragma once

#include "core/io/table_reader.h"

namespace catscope {

/// Streams the rows of a table or the objects of a JSON file. Malformed records go to the report of the options.
class RecordSource {
public:
    RecordSource() = default;
    virtual ~RecordSource() = default;
    Q_DISABLE_COPY_MOVE(RecordSource)

    /// Reads the next record into `headings` and `cells`. Returns false at the end.
    virtual bool readRecord() = 0;
    virtual ImportLocation getLocation() const = 0;
    virtual double getFractionRead() const = 0;
    /// Whether the cell at `column` of the current record is a valid string, as opposed to another JSON value.
    virtual bool isTextCell(int /*column*/) const { return true; }

    bool hasFixedHeadings = false; ///< True for a table, whose `headings` are set before the first record.
    QStringList sheetNames;
    QStringList headings;
    std::vector<std::string> cells;
};

std::unique_ptr<RecordSource> createTableRecordSource(TableReader table);
std::unique_ptr<RecordSource> createJsonLinesRecordSource(std::unique_ptr<TextInput> input, const ReadOptions &options);
/// Reads the elements of a JSON array, or a sequence of JSON objects, one at a time. A string is a record with the
/// key `textKey`.
std::unique_ptr<RecordSource> createJsonRecordSource(std::unique_ptr<TextInput> input, const QString &textKey,
                                                     const ReadOptions &options);

} // namespace catscope
