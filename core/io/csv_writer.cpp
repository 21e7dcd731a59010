#include "core/io/csv_writer.h"

#include <QRegularExpression>
#include <csv.h>

namespace catscope {

QByteArray formatCsvRow(const QStringList &cells)
{
    static const QRegularExpression formulaPattern(R"(^(?!-?\d+(\.\d+)?(e-?\d+)?\z)(\s*[=+\-@]|[\t\r]))");
    QByteArrayList quotedCells;
    for (const QString &cell : cells) {
        const QByteArray text = (cell.contains(formulaPattern) ? '\'' + cell : cell).toUtf8();
        QByteArray &quotedCell = quotedCells.emplace_back(2 * text.size() + 2, Qt::Uninitialized);
        quotedCell.resize(qsizetype(
            csv_write(quotedCell.data(), std::size_t(quotedCell.size()), text.constData(), std::size_t(text.size()))));
    }
    return quotedCells.join(',') + "\r\n";
}

} // namespace catscope
