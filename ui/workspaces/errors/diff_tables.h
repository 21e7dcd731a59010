#pragma once

#include "core/model_diff/model_diff.h"
#include "ui/session/session.h"
#include "ui/widgets/table.h"

#include <QTabWidget>

namespace catscope {

/// A tab for each list of a ModelDiff. The owner can insert further tabs.
class DiffTables : public QTabWidget {
    Q_OBJECT
public:
    /// Returns a cell of an extra column of the names table; `column` is 0 for the first.
    using NameCellProvider = std::function<Cell(const NameChange &change, int column)>;

    /// The object names are `name` followed by "Tabs", "Names", "Concepts", "Vectors" and "Settings".
    DiffTables(Session &session, const QString &name, const QList<Column> &extraNameColumns = {});

    /// A null `diff` clears the tables.
    void setDiff(std::shared_ptr<const ModelDiff> diff, NameCellProvider getExtraNameCell = {});
    /// Sets the tab text of `page` to `title` and `count`.
    void setTabCount(QWidget *page, const QString &title, std::optional<std::size_t> count);

private:
    Cell getNameCell(int row, int column) const;
    Cell getConceptCell(int row, int column) const;
    Cell getVectorCell(int row, int column) const;
    Cell getSettingCell(int row, int column) const;

    std::shared_ptr<const ModelDiff> m_diff;
    NameCellProvider m_getExtraNameCell;
    Table *m_names;
    Table *m_concepts;
    Table *m_vectors;
    Table *m_settings;
};

/// Shows the name of `cui`, or "no link" if it is empty.
Cell createLinkedConceptCell(const Model *model, const QString &cui);
/// Shows `text` with a tick or a cross.
Cell createPassFailCell(const QString &text, bool isPassed);

} // namespace catscope
