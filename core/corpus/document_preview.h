#pragma once

#include "core/corpus/document_columns.h"

namespace catscope {

/// The first records of a file or directory, and the columns that would be used.
struct ColumnPreview {
    QStringList columnNames; ///< Empty if the file has no columns.
    QStringList sheetNames;
    QList<QStringList> rows; ///< Without columns, the name and the start of the text of each document.
    DocumentColumns columns;
    QString error; ///< Why reading stopped before the end of the preview.
};

/// Does not add to the report of `options`.
ColumnPreview previewColumns(const QString &path, const DocumentOptions &options = {});

} // namespace catscope
