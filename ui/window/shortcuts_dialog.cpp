#include "ui/window/shortcuts_dialog.h"

#include "core/base/error.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>

namespace catscope {

ShortcutsDialog::ShortcutsDialog(const QMenuBar *menuBar, const QList<QAction *> &relationActions, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Keys"));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto formatShortcut = [](QKeyCombination keys) {
        return QKeySequence(keys).toString(QKeySequence::NativeText);
    };
    QList<QList<Cell>> documentRows;
    QList<QList<Cell>> globalRows;
    const auto createRow = [](const QAction *action) -> QList<Cell> {
        static const QRegularExpression decorationPattern(u"&(?!&)|…|^\\d +"_s);
        return {action->text().remove(decorationPattern),
                QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)};
    };
    for (const QAction *menuAction : menuBar->actions()) {
        for (const QAction *action : menuAction->menu()->actions()) {
            if (action->isVisible() && !action->shortcut().isEmpty())
                (action->shortcutContext() == Qt::WindowShortcut ? globalRows : documentRows).append(createRow(action));
        }
    }
    QList<QList<Cell>> relationRows;
    std::ranges::transform(relationActions, std::back_inserter(relationRows), createRow);
    documentRows += {{tr("Select the Next or Previous Word"), formatShortcut(Qt::CTRL | Qt::Key_Right)},
                     {tr("Grow or Shrink the Selection by a Word"), formatShortcut(Qt::SHIFT | Qt::Key_Right)},
                     {tr("…by a Character"), formatShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Right)},
                     {tr("Back to the Note"), formatShortcut(Qt::Key_Escape)}};

    QBoxLayout *tablesLayout = createHBox({});
    for (const auto &[title, rows] :
         {std::pair(tr("In a note"), documentRows), {tr("Anywhere"), globalRows}, {tr("In Relations"), relationRows}}) {
        auto *table = new Table("keys", title, {{title}, {tr("Key"), 16}});
        table->setSelectionMode(Table::NoSelection);
        table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
        table->setRows(rows);
        tablesLayout->addWidget(table);
    }
    setContentLayout(this, createVBox({tablesLayout, createDialogButtons(this, {})}), 16);
    resize(1260, 660);
}

} // namespace catscope
