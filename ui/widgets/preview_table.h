#pragma once

#include "ui/widgets/table.h"

namespace catscope {

/// Creates a table of a file's first rows in which unused columns are grayed out. Table::refresh() re-evaluates
/// `isColumnUsed`.
Table *createPreviewTable(const QList<Column> &columns, const QList<QStringList> &rows,
                          const std::function<bool(int)> &isColumnUsed);

} // namespace catscope
