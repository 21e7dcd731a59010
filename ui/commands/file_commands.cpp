#include "ui/commands/file_commands.h"

#include "core/io/data_directory.h"
#include "core/pack/pack_source.h"
#include "core/terminology/readers.h"
#include "ui/commands/export_command.h"
#include "ui/commands/recent_paths.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace catscope {

FileCommands::FileCommands(Session &session, QWidget *window)
    : QObject(window), packCommands(session, window), documentCommands(session, window),
      projectCommands(session, packCommands, documentCommands, window), m_session(session), m_window(window)
{
    openPackAction = createAction(this, "openPack", tr("Open &Model Pack…"), {Qt::CTRL | Qt::Key_M}, [this] {
        packCommands.openPack(askForFile(m_window, tr("Open a model pack"), getPackFileFilter()));
    });
    newModelAction = createAction(this, "newModel", tr("New Mo&del…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                                  [this] { packCommands.showNewModelDialog(); });
    openProjectAction = createAction(this, "openProject", tr("&Open Project…"), {QKeySequence::Open}, [this] {
        if (const QString path = askForFile(m_window, tr("Open a project"), tr("Catscope projects (*.catscope)"));
            !path.isEmpty())
            openPaths({path});
    });
    openExampleAction = createAction(this, "openExample", tr("Open the E&xample"), {}, [this] {
        QSettings().remove("hintsSeen");
        openExample();
    });
    addDocumentsAction = createAction(this, "addNotes", tr("&Add Notes…"), {Qt::CTRL | Qt::Key_I}, [this] {
        documentCommands.addDocuments(askForFiles(m_window, tr("Add notes"), getDocumentFileFilter()), true);
    });
    typeTextAction = createAction(this, "typeText", tr("&Type or Paste Text"), {Qt::CTRL | Qt::Key_T},
                                  [this] { emit textEntryRequested(); });
    savePackAction = createAction(this, "savePack", tr("&Save Model as Pack…"), {QKeySequence::Save},
                                  [this] { packCommands.savePackAs(); });
    savePackAction->setEnabled(false);
    connect(&session.model, &ModelSession::modelChanged, this,
            [this] { savePackAction->setEnabled(m_session.model.getModel() != nullptr); });
}

void FileCommands::populateMenu(QMenu *menu)
{
    menu->addActions({createAction(this, "newProject", tr("&New Project…"), {QKeySequence::New},
                                   [this] { projectCommands.createProject(); }),
                      openProjectAction});
    QMenu *recentMenu = menu->addMenu(tr("Open &Recent"));
    recentMenu->setObjectName("recent");
    connect(recentMenu, &QMenu::aboutToShow, this, [this, recentMenu] { populateRecentMenu(recentMenu); });
    menu->addActions({openExampleAction, createAction(this, "closeProject", tr("&Close"), {QKeySequence::Close},
                                                      [this] { projectCommands.closeProject(); })});
    menu->addSeparator();
    menu->addActions(
        {newModelAction, openPackAction,
         createAction(this, "openPackFolder", tr("Open Model &Folder…"), {},
                      [this] { packCommands.openPack(askForDirectory(m_window, tr("Open an unpacked model pack"))); }),
         savePackAction});
    menu->addSeparator();
    menu->addActions(
        {addDocumentsAction,
         createAction(this, "addFolder", tr("Add a Fo&lder of Notes…"), {},
                      [this] {
                          if (const QString directory = askForDirectory(m_window, tr("Add a folder of notes"));
                              !directory.isEmpty())
                              documentCommands.addDocuments({directory}, false);
                      }),
         typeTextAction, createAction(this, "export", tr("&Export Annotations…"), {Qt::CTRL | Qt::Key_E}, [this] {
             runExportCommand(m_session, m_window);
         })});
}

void FileCommands::populateRecentMenu(QMenu *menu)
{
    menu->clear();
    for (const QString &path : getRecentPaths())
        menu->addAction(escapeMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { openPaths({path}); });
    if (menu->isEmpty())
        menu->addAction(tr("Nothing yet"))->setEnabled(false);
    else
        menu->addAction(tr("Clear This List"), this, clearRecentPaths);
}

void FileCommands::openPaths(const QStringList &paths)
{
    if (const auto projectPath = std::ranges::find_if(paths, isProjectFile);
        projectPath != paths.end() && !projectCommands.openProject(*projectPath))
        return;
    QStringList documentPaths;
    QStringList terminologyPaths;
    for (const QString &path : paths) {
        if (isPackPath(path))
            packCommands.openPack(path);
        else if (!isProjectFile(path))
            (isTerminologyFile(path) ? terminologyPaths : documentPaths).append(path);
    }
    documentCommands.addDocuments(documentPaths, false);
    packCommands.openTerminology(terminologyPaths);
}

void FileCommands::restoreLastSession()
{
    if (m_session.model.isLoadingModel() || !m_session.project.getProject().isInMemory())
        return; // A macOS file-open event has already opened a file.
    if (!projectCommands.openLastProject())
        openExample();
}

void FileCommands::openExample()
{
    if (!projectCommands.closeProject())
        return;
    openPaths({getExampleDirectory() + "/example.zip", getExampleDirectory() + "/notes.csv"});
    documentCommands.markExampleDocuments();
    emit exampleOpened();
}

} // namespace catscope
