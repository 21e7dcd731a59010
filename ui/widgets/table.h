#pragma once

#include <QIcon>
#include <QTableView>

#include <functional>
#include <optional>

namespace catscope {

struct Cell {
    Cell(QString cellText = {})
        : text(std::move(cellText)) {} // NOLINT(google-explicit-constructor): most cells are only text

    static Cell fromCount(qint64 value);
    static Cell fromDecimal(double value, int precision = 4);
    /// Creates a decimal cell with a bar that is full at `value` 1.
    static Cell createBar(double value, int precision = 4);
    /// Shows `value` with an arrow for its sign, or a dash if it rounds to zero.
    static Cell fromDelta(double value, int precision);
    static Cell createMuted(const QString &text);

    QString text;
    std::optional<double> sortValue; ///< Numeric sort key.
    std::optional<double> barFraction;
    std::optional<bool> isChecked;
    QString toolTip; ///< Defaults to `text` if empty.
    QIcon icon;
    bool isMuted = false;
    bool isBold = false;
};

struct Column {
    QString heading;
    int width = 0; ///< In digit widths; columns with 0 share the remaining space.
    bool isRightAligned = false;
    QString toolTip{};
};

/// A table whose cells are created on demand by a CellProvider, so that it scales to millions of rows. Row indices in
/// this interface are the provider's, regardless of the sort order.
class Table : public QTableView {
    Q_OBJECT
public:
    using CellProvider = std::function<Cell(int row, int column)>;

    Table(const QString &objectName, const QString &accessibleName, const QList<Column> &columns);

    void setRows(std::size_t rowCount, CellProvider provider);
    void setRows(const QList<QList<Cell>> &rows);
    /// Discards the cached cell and repaints. Call it when the provider's data has changed.
    void refresh();
    /// Shown while there are no rows.
    void setEmptyText(const QString &text);
    /// Sizes the table's height to its rows, up to `maxRowCount` rows.
    void setMaxVisibleRows(int maxRowCount) { m_maxVisibleRowCount = maxRowCount; }
    /// Enables sorting by clicking the header. For large tables, pass false, connect to sortRequested() and sort on a
    /// worker thread.
    void enableSorting(bool sortsInternally = true);

    void setHeading(int column, const QString &heading);

    int getRowCount() const;
    int getCurrentRow() const;
    std::vector<int> getSelectedRows() const;
    void setCurrentRow(int row);
    /// Forwards Up, Down, Page Up and Page Down key presses from `field` to the table.
    void forwardNavigationKeysFrom(QWidget *field) { field->installEventFilter(this); }

signals:
    void currentRowChanged(int row); ///< -1 for none.
    void rowActivated(int row);
    void rowCheckStateChanged(int row, bool isChecked);
    void sortRequested(int column, Qt::SortOrder order);

protected:
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class RowModel;
    RowModel *m_rowModel;
    QString m_emptyText;
    int m_maxVisibleRowCount = 0;
};

} // namespace catscope
