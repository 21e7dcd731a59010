#pragma once

#include "ui/commands/project_commands.h"

class QAction;
class QMenu;

namespace catscope {

/// The File menu's actions, and the dispatch of paths to the commands that open them.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Session &session, QWidget *window);

    void populateMenu(QMenu *menu);

    /// Opens any combination of a project, a model pack and document files, as passed on the command line or by drag
    /// and drop.
    void openPaths(const QStringList &paths);
    /// Reopens the last project, or opens the example if that fails.
    void restoreLastSession();

    PackCommands packCommands;
    DocumentCommands documentCommands;
    ProjectCommands projectCommands;

    QAction *newModelAction = nullptr;
    QAction *openPackAction = nullptr;
    QAction *openProjectAction = nullptr;
    QAction *openExampleAction = nullptr;
    QAction *addDocumentsAction = nullptr;
    QAction *typeTextAction = nullptr;
    QAction *savePackAction = nullptr;

signals:
    void textEntryRequested();
    void exampleOpened();

private:
    void populateRecentMenu(QMenu *menu);
    void openExample();

    Session &m_session;
    QWidget *m_window;
};

} // namespace catscope
