#pragma once

#include <QStringList>

namespace catscope {

/// Starts a CSV file. Without it, Excel reads UTF-8 as the system's code page.
inline constexpr QByteArrayView csvByteOrderMark("\xEF\xBB\xBF");

/// Formats `cells` as one CSV line. Cells that a spreadsheet would evaluate as a formula are prefixed with an
/// apostrophe.
QByteArray formatCsvRow(const QStringList &cells);

} // namespace catscope
