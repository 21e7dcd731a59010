#pragma once

#include <QDialog>

class QMenuBar;

namespace catscope {

/// Lists all keyboard shortcuts, read from the menu actions.
class ShortcutsDialog : public QDialog {
    Q_OBJECT
public:
    ShortcutsDialog(const QMenuBar *menuBar, const QList<QAction *> &relationActions, QWidget *parent);
};

} // namespace catscope
