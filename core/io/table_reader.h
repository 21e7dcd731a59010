#pragma once

#include "core/io/table_header.h"
#include "core/io/text_input.h"

namespace catscope {

class Workbook;

/// Whether the content of `path` is an XLSX workbook.
bool isWorkbook(const QString &path);

/// Reads CSV, TSV and XLSX files. Detects the separator, and skips empty rows. Title rows, repeated headers, unused
/// sheets and malformed rows are recorded in the report of the options.
class TableReader {
public:
    /// The header is the row, among the first 30, that contains the most of `knownColumnNames`.
    TableReader(const QString &path, const QStringList &knownColumnNames, const ReadOptions &options = {});
    TableReader(std::unique_ptr<TextInput> input, const QStringList &knownColumnNames, const ReadOptions &options = {});
    TableReader(std::unique_ptr<ZipArchive> archive, const QString &path, const QStringList &knownColumnNames,
                const ReadOptions &options);

    const QStringList &getColumnNames() const { return m_columnNames; }
    /// Returns the names of all sheets of a workbook; an empty list for a text file.
    QStringList getSheetNames() const;
    /// Returns the index of the column that ReadOptions::columns assigns to one of `names`, or else of the column that
    /// matches the earliest entry of `names`, or -1.
    int findColumn(const QStringList &names) const;
    int requireColumn(const QStringList &names) const;
    /// Makes a row of a text file invalid if it has fewer cells than the header.
    void requireCompleteRows() { m_requiresCompleteRows = true; }

    /// Returns the next non-empty row, resized to one cell per column, or std::nullopt at the end.
    std::optional<Row> readRow();
    /// Returns the location of `row`, which must be the last row read.
    ImportLocation getLocation(const Row &row) const;
    double getFractionRead() const;
    ImportReport &getReport() const { return *m_options.report; }

private:
    void initialize(const QStringList &knownColumnNames);
    void openText();
    void openWorkbook(std::unique_ptr<ZipArchive> archive);
    void selectSheets();
    void openSheet(qsizetype position);
    void startSection(TableSection section);
    bool isRepeatedHeader(const Row &row) const;
    QString validateRow(const Row &row) const;

    QString m_path;
    ReadOptions m_options;
    QStringList m_knownColumnNames;
    std::unique_ptr<TextInput> m_input;
    std::shared_ptr<Workbook> m_workbook;
    QList<qsizetype> m_sheetIndexes; ///< The sheets to read.
    qsizetype m_sheetPosition = 0;   ///< An index into m_sheetIndexes.
    TableSection m_section;
    QStringList m_columnNames;
    QList<qsizetype> m_sectionColumns; ///< For each column, its index in m_section; empty if the order is the same.
    bool m_requiresCompleteRows = false;
};

/// The trimmed text of a cell that holds an id or a label; empty if `column` is -1.
QString getTrimmedCell(const Row &row, int column);

constexpr qsizetype maxPreviewRows = 20;
QList<QStringList> readPreviewRows(TableReader &table);

} // namespace catscope
