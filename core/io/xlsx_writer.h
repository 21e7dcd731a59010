#pragma once

#include "core/base/progress.h"
#include "core/io/output_file.h"

#include <QVariantList>

namespace catscope {

/// Streams one sheet to an XLSX file, which commit() writes atomically. A string is always a text cell, never a
/// formula, number or date. The first row is frozen. Throws past Excel's limits of rows and cell length.
class XlsxWriter {
public:
    XlsxWriter(const QString &path, QString sheetName);

    /// Each cell is a QString or an integer. An empty string leaves the cell blank.
    void writeRow(const QVariantList &cells);
    void commit(const Progress &progress = {});

private:
    QString m_path;
    QString m_sheetName;
    StagingDirectory m_staging;
    OutputFile m_sheet;
    qint64 m_rowCount = 0;
};

} // namespace catscope
