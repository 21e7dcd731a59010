#pragma once

#include "core/corpus/document.h"
#include "core/corpus/document_columns.h"
#include "core/corpus/document_records.h"

namespace catscope {

/// Converts the records of one file to documents, and reports missing and unusable values.
class RecordConverter {
public:
    /// Throws if `records` is a table that lacks a requested column. All arguments must outlive the converter.
    RecordConverter(RecordSource &records, const QString &path, const DocumentOptions &options);

    /// Converts the current record. Returns std::nullopt if it is invalid and has been skipped.
    std::optional<Document> convertRecord();

private:
    void findColumns();
    QString getCell(int column) const;
    QString readName();
    QString readPatientId();
    /// Returns false if the record is invalid.
    bool readDate(Document &document);
    void addNotice(const QString &cause) const;

    RecordSource &m_records;
    const QString &m_path;
    const DocumentOptions &m_options;
    ImportReport &m_report;
    QStringList m_headings;
    DocumentColumns m_columns;
    qint64 m_recordCount = 0;
    std::optional<DateOrder> m_dateOrder;
    bool m_hasSearchedDateOrder = false;
    bool m_hasReportedPersonalColumns = false;
};

} // namespace catscope
