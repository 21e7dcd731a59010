#pragma once

#include "ui/commands/file_commands.h"

#include <QMainWindow>

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace catscope {

class AnnotateWorkspace;

/// Top-level window that contains the workspaces, the menus and the status bar. It has no application logic.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Session &getSession() { return m_session; }
    FileCommands &getFileCommands() { return m_fileCommands; }
    /// True if the window was closed in order to restart the application.
    bool isRestartRequested() const { return m_isRestartRequested; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addWorkspace(QWidget *workspace, const QString &name, const QString &title, Qt::Key key);
    void showWorkspace(QWidget *workspace);
    QWidget *createBanner();
    QWidget *createTour();
    void createMenus();
    void populateEditMenu(QMenu *menu);
    void populateViewMenu(QMenu *menu);
    void setInputBlocked(bool isBusy);
    void updateWindowTitle();

    Session m_session;
    FileCommands m_fileCommands{m_session, this};
    QStackedWidget *m_pages;
    QToolBar *m_workspaceToolBar;
    QActionGroup *m_workspaceActions;
    AnnotateWorkspace *m_annotateWorkspace;
    QPointer<QWidget> m_savedFocusWidget;
    bool m_isRestartRequested = false;
};

} // namespace catscope
