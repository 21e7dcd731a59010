#include "ui/widgets/table.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <cmath>
#include <numeric>

namespace catscope {
namespace {

constexpr int barRole = Qt::UserRole;

class BarDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem textOption = option;
        textOption.state &= ~QStyle::State_HasFocus;
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        textOption.rect.adjust(2, 0, -2, 0); // Aligns with the headings and pads from the next column.
        // Right-aligned text is the left context of a keyword, so it is elided on the left.
        if ((index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0)
            textOption.textElideMode = Qt::ElideLeft;
        QStyledItemDelegate::paint(painter, textOption, index);
        if (const QVariant barFraction = index.data(barRole); barFraction.isValid()) {
            const bool hasText = !index.data().toString().isEmpty();
            QRectF barRect(option.rect.left() + 4, hasText ? option.rect.bottom() - 4 : option.rect.center().y() - 2,
                           option.rect.width() - 8, hasText ? 3 : 6);
            painter->fillRect(barRect, theme::applyOpacity(theme::getMutedColor(), 0.2));
            const double width = barRect.width() * std::abs(barFraction.toDouble());
            const bool isNegative = barFraction.toDouble() < 0; // Drawn from the right end.
            barRect.setRect(isNegative ? barRect.right() - width : barRect.left(), barRect.top(), width,
                            barRect.height());
            painter->fillRect(barRect, isNegative ? theme::getNegativeColor() : theme::getAccentColor());
        }
    }
};

} // namespace

Cell Cell::fromCount(qint64 value)
{
    Cell cell(QLocale().toString(value));
    cell.sortValue = double(value);
    return cell;
}

Cell Cell::fromDecimal(double value, int precision)
{
    if (std::isnan(value))
        return createMuted(Table::tr("undefined"));
    Cell cell(QLocale().toString(value, 'f', precision));
    cell.sortValue = value;
    return cell;
}

Cell Cell::fromDelta(double value, int precision)
{
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10, -precision);
    Cell cell = roundsToZero ? createMuted("–")
                             : Cell((value > 0 ? "▲ " : "▼ ") + fromDecimal(std::abs(value), precision).text);
    cell.sortValue = value;
    return cell;
}

Cell Cell::createBar(double value, int precision)
{
    Cell cell = fromDecimal(value, precision);
    cell.barFraction = std::clamp(cell.sortValue.value_or(0), 0.0, 1.0);
    return cell;
}

Cell Cell::createMuted(const QString &text)
{
    Cell cell(text);
    cell.isMuted = true;
    return cell;
}

class Table::RowModel final : public QAbstractTableModel {
public:
    RowModel(Table *table, QList<Column> columns)
        : QAbstractTableModel(table), m_table(table), m_columns(std::move(columns))
    {
    }

    void reset(int rowCount, CellProvider provider)
    {
        beginResetModel();
        m_rowCount = rowCount;
        m_provider = std::move(provider);
        m_cachedCell = {};
        updateSortOrder();
        endResetModel();
    }

    void setHeading(int column, const QString &heading)
    {
        m_columns[column].heading = heading;
        emit headerDataChanged(Qt::Horizontal, column, column);
    }

    void clearCellCache() { m_cachedCell = {}; }
    int toSourceRow(int viewRow) const
    {
        return viewRow < 0 || m_sortedRows.empty() ? viewRow : m_sortedRows[std::size_t(viewRow)];
    }
    int toViewRow(int sourceRow) const
    {
        return m_sortedRows.empty() ? sourceRow
                                    : int(std::ranges::find(m_sortedRows, sourceRow) - m_sortedRows.begin());
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_columns.size()); }

    void sort(int column, Qt::SortOrder order) override
    {
        m_sortColumn = column;
        m_sortOrder = order;
        reset(m_rowCount, m_provider);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
            return {};
        switch (role) {
        case Qt::DisplayRole: return m_columns[section].heading;
        case Qt::ToolTipRole: return formatPlainToolTip(m_columns[section].toolTip);
        case Qt::TextAlignmentRole: return getAlignment(section);
        default: return {};
        }
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const Cell &cell = getCell(index);
        switch (role) {
        case Qt::DisplayRole: return cell.text;
        case Qt::ToolTipRole: return formatPlainToolTip(cell.toolTip.isEmpty() ? cell.text : cell.toolTip);
        case Qt::DecorationRole: return cell.icon.isNull() ? QVariant() : cell.icon;
        case Qt::TextAlignmentRole: return getAlignment(index.column());
        case Qt::ForegroundRole: return cell.isMuted ? theme::getMutedColor() : QVariant();
        case Qt::CheckStateRole:
            return cell.isChecked ? QVariant(*cell.isChecked ? Qt::Checked : Qt::Unchecked) : QVariant();
        case barRole: return cell.barFraction ? *cell.barFraction : QVariant();
        case Qt::FontRole: {
            QFont font;
            font.setWeight(QFont::DemiBold);
            return cell.isBold ? font : QVariant();
        }
        default: return {};
        }
    }

    // Called for every selected cell, so it must not call the provider. Only cells that have a check box can be
    // checked.
    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return index.isValid() ? QAbstractTableModel::flags(index) | Qt::ItemIsUserCheckable : Qt::NoItemFlags;
    }

    bool setData(const QModelIndex &index, const QVariant &value, int role) override
    {
        if (role != Qt::CheckStateRole || !index.isValid())
            return false;
        emit m_table->rowCheckStateChanged(toSourceRow(index.row()), value.toInt() == Qt::Checked);
        m_cachedCell = {};
        emit dataChanged(index, index);
        return true;
    }

private:
    int getAlignment(int column) const
    {
        return (m_columns[column].isRightAligned ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
    }

    /// Caches the last cell, because the view requests seven roles of each cell consecutively.
    const Cell &getCell(const QModelIndex &index) const
    {
        if (m_cachedCell.first != index)
            m_cachedCell = {index, m_provider(toSourceRow(index.row()), index.column())};
        return m_cachedCell.second;
    }

    void updateSortOrder()
    {
        m_sortedRows.clear();
        if (m_sortColumn < 0)
            return;
        std::vector<std::pair<double, QString>> keys;
        for (int row = 0; row < m_rowCount; ++row) {
            const Cell cell = m_provider(row, m_sortColumn);
            keys.emplace_back(cell.sortValue.value_or(-HUGE_VAL), cell.text.toCaseFolded());
            m_sortedRows.push_back(row);
        }
        std::ranges::stable_sort(m_sortedRows, [&](std::size_t a, std::size_t b) {
            return m_sortOrder == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
        });
    }

    Table *m_table;
    QList<Column> m_columns;
    int m_rowCount = 0;
    CellProvider m_provider;
    std::vector<int> m_sortedRows;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    mutable std::pair<QModelIndex, Cell> m_cachedCell;
};

Table::Table(const QString &objectName, const QString &accessibleName, const QList<Column> &columns)
    : m_rowModel(new RowModel(this, columns))
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(m_rowModel);
    setItemDelegate(new BarDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    for (int i = 0; i < columns.size(); ++i) {
        horizontalHeader()->setSectionResizeMode(i, columns[i].width == 0 ? QHeaderView::Stretch
                                                                          : QHeaderView::Interactive);
        const int headingWidth = fontMetrics().horizontalAdvance(columns[i].heading) + 12;
        setColumnWidth(i, std::max(headingWidth, columns[i].width * fontMetrics().horizontalAdvance('0') + 12));
    }
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { emit currentRowChanged(getCurrentRow()); });
    connect(this, &QTableView::doubleClicked, this, [this] { emit rowActivated(getCurrentRow()); });
}

void Table::setRows(std::size_t rowCount, CellProvider provider)
{
    m_rowModel->reset(int(rowCount), std::move(provider));
    if (m_maxVisibleRowCount > 0) {
        const int headerHeight = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
        setFixedHeight(headerHeight +
                       std::clamp(int(rowCount), 1, m_maxVisibleRowCount) * verticalHeader()->defaultSectionSize() + 2);
    }
}

void Table::setRows(const QList<QList<Cell>> &rows)
{
    setRows(std::size_t(rows.size()), [rows](int row, int column) { return rows[row].value(column); });
}

void Table::refresh()
{
    m_rowModel->clearCellCache();
    viewport()->update();
}

void Table::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void Table::enableSorting(bool sortsInternally)
{
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorShown(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this, sortsInternally](int column, Qt::SortOrder order) {
                if (!sortsInternally)
                    return emit sortRequested(column, order);
                const int selectedRow = getCurrentRow();
                m_rowModel->sort(column, order);
                setCurrentRow(selectedRow);
            });
}

void Table::setHeading(int column, const QString &heading)
{
    m_rowModel->setHeading(column, heading);
}

int Table::getRowCount() const
{
    return m_rowModel->rowCount({});
}

int Table::getCurrentRow() const
{
    return m_rowModel->toSourceRow(currentIndex().row());
}

std::vector<int> Table::getSelectedRows() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(m_rowModel->toSourceRow(row));
    }
    return rows;
}

void Table::setCurrentRow(int row)
{
    selectionModel()->setCurrentIndex(m_rowModel->index(m_rowModel->toViewRow(row), 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    executeDelayedItemsLayout(); // New rows have no geometry to scroll to until the layout runs.
    scrollTo(currentIndex());
}

void Table::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    scrollTo(currentIndex());
}

void Table::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (getRowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme::getMutedColor());
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

void Table::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex firstCell = currentIndex().siblingAtColumn(0);
    const QVariant checkState = firstCell.data(Qt::CheckStateRole);
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && getCurrentRow() >= 0 &&
        isSignalConnected(QMetaMethod::fromSignal(&Table::rowActivated)))
        emit rowActivated(getCurrentRow());
    else if (event->key() == Qt::Key_Space && checkState.isValid()) // Whichever column is current.
        model()->setData(firstCell, checkState.toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                         Qt::CheckStateRole);
    else
        QTableView::keyPressEvent(event);
}

bool Table::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (qobject_cast<QLineEdit *>(watched) &&
        (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown))
        return QApplication::sendEvent(this, event);
    return QTableView::eventFilter(watched, event);
}

} // namespace catscope
