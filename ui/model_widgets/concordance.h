#pragma once

#include "core/project/document_search.h"
#include "ui/session/session.h"
#include "ui/widgets/table.h"

#include <QCache>

class QLabel;
class QLineEdit;
class QPushButton;

namespace catscope {

/// The table of mentions: document, left context, mention, right context and extra columns, with a filter field and
/// CSV export. Only visible rows are loaded; sorting, filtering and export run as jobs. Row indices in this interface
/// are the source's, regardless of the sort order and the filter.
class Concordance : public QWidget {
    Q_OBJECT
public:
    /// Returns the context of `row`. It also runs on worker threads, each with its own `project`, so it must capture
    /// immutable values only.
    using OccurrenceLoader = std::function<Occurrence(const Project &project, int row)>;

    /// `name` is the object name of the table; the filter field and the export button append "Filter" and "Export".
    Concordance(Session &session, const QString &name, const QString &accessibleName,
                const QList<Column> &extraColumns = {});

    /// `getExtraCell` runs on the GUI thread, with column 0 for the first extra column. The sort order and the filter
    /// are kept.
    void setRows(std::size_t rowCount, OccurrenceLoader loader, Table::CellProvider getExtraCell = {});
    void setOccurrences(std::vector<Occurrence> occurrences, Table::CellProvider getExtraCell = {});
    /// Shows spans in the documents of the open project.
    void setLocations(std::vector<DocumentLocation> locations, Table::CellProvider getExtraCell = {});
    void clear() { setRows(0, {}); }

    /// Shown while the source has no rows.
    void setEmptyText(const QString &text);
    /// Adds a check box to each row. Space and clicks emit rowCheckStateChanged().
    void setCheckStateProvider(std::function<bool(int row)> isChecked) { m_isRowChecked = std::move(isChecked); }
    /// Replaces what Enter and a double click do. The default opens the row's document in Annotate.
    void setOpenHandler(std::function<void(int row)> handler) { m_openHandler = std::move(handler); }
    /// Repaints the extra cells and check boxes.
    void refresh() { m_table->refresh(); }

    /// Actions added to the table appear in its context menu.
    Table &getTable() const { return *m_table; }
    int getCurrentRow() const { return toSourceRow(m_table->getCurrentRow()); } ///< -1 for none.
    /// Does nothing if the filter hides `row`.
    void setCurrentRow(int row);
    /// Returns the rows that pass the filter, in display order.
    const std::vector<int> &getShownRows() const { return m_shownRows; }

signals:
    void currentRowChanged(int row); ///< -1 for none.
    void rowCheckStateChanged(int row, bool isChecked);

private:
    void createContextMenu();
    int toSourceRow(int tableRow) const;
    Occurrence loadOccurrence(int row);
    Cell createCell(int row, int column);
    void updateShownRows();
    void showRows(std::vector<int> rows);
    void openRow(int row);
    void exportRows();

    Session &m_session;
    QList<Column> m_columns;
    Table *m_table;
    QLineEdit *m_filterEdit;
    QLabel *m_countLabel;
    QPushButton *m_exportButton;
    QString m_emptyText;

    std::size_t m_rowCount = 0;
    OccurrenceLoader m_loader;
    Table::CellProvider m_getExtraCell;
    std::function<bool(int)> m_isRowChecked;
    std::function<void(int)> m_openHandler;
    QCache<int, Occurrence> m_occurrenceCache{512};

    std::vector<int> m_shownRows;
    int m_preferredRow = -1; ///< Becomes the current row when the sort order or the filter has been applied.
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    LatestJob m_orderingJob{m_session.jobRunner, this};
};

} // namespace catscope
