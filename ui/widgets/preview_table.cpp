#include "ui/widgets/preview_table.h"

#include "core/base/error.h"

namespace catscope {

Table *createPreviewTable(const QList<Column> &columns, const QList<QStringList> &rows,
                          const std::function<bool(int)> &isColumnUsed)
{
    auto *table = new Table("preview", Tr::tr("The first rows"), columns);
    table->setSelectionMode(Table::NoSelection);
    table->setRows(std::size_t(rows.size()), [rows, isColumnUsed](int row, int column) {
        Cell cell(rows[row].value(column).left(300).simplified());
        cell.isMuted = !isColumnUsed(column);
        return cell;
    });
    return table;
}

} // namespace catscope
