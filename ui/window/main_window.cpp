#include "ui/window/main_window.h"

#include "ui/commands/history_dialog.h"
#include "ui/commands/settings_dialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"
#include "ui/window/appearance.h"
#include "ui/window/file_open_event_filter.h"
#include "ui/window/manual_window.h"
#include "ui/window/shortcuts_dialog.h"
#include "ui/window/status_bar.h"
#include "ui/window/tour.h"
#include "ui/workspaces/annotate/annotate_workspace.h"
#include "ui/workspaces/concepts/concepts_workspace.h"
#include "ui/workspaces/errors/errors_workspace.h"
#include "ui/workspaces/medication/medication_workspace.h"
#include "ui/workspaces/phrases/phrases_workspace.h"
#include "ui/workspaces/relations/relations_workspace.h"
#include "ui/workspaces/study/study_workspace.h"
#include "ui/workspaces/train/train_workspace.h"
#include "ui/workspaces/types/types_workspace.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace catscope {
namespace {

#ifdef Q_OS_MACOS
constexpr QKeyCombination historyShortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_H; // Command-H hides the program.
#else
constexpr QKeyCombination historyShortcut = Qt::CTRL | Qt::Key_H;
#endif

QStringList getLocalFilePaths(const QMimeData *data)
{
    QStringList paths;
    for (const QUrl &url : data->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
{
    // With a style sheet set, Qt restyles a widget's whole subtree each time it is reparented, so it is cleared during
    // construction.
    const QString styleSheet = qApp->styleSheet();
    qApp->setStyleSheet({});
    m_pages = new QStackedWidget;
    m_workspaceToolBar = new QToolBar(tr("Workspaces"));
    m_workspaceActions = new QActionGroup(this);
    m_annotateWorkspace = new AnnotateWorkspace(m_session, m_fileCommands);
    setWindowIcon(theme::createIcon("catscope"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_workspaceToolBar->setObjectName("workspaces");
    m_workspaceToolBar->setMovable(false);
    m_workspaceToolBar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    addToolBar(Qt::LeftToolBarArea, m_workspaceToolBar);
    auto *conceptsWorkspace = new ConceptsWorkspace(m_session, m_fileCommands);
    addWorkspace(m_annotateWorkspace, "annotate", tr("Annotate"), Qt::Key_1);
    addWorkspace(new PhrasesWorkspace(m_session, m_fileCommands), "phrases", tr("Phrases"), Qt::Key_7);
    addWorkspace(new StudyWorkspace(m_session, m_fileCommands), "study", tr("Study"), Qt::Key_8);
    m_workspaceToolBar->addSeparator();
    addWorkspace(new ErrorsWorkspace(m_session, m_fileCommands), "errors", tr("Errors"), Qt::Key_9);
    addWorkspace(conceptsWorkspace, "concepts", tr("Concepts"), Qt::Key_2);
    auto *typesWorkspace = new TypesWorkspace(m_session, m_fileCommands);
    addWorkspace(typesWorkspace, "types", tr("Types"), Qt::Key_3);
    addWorkspace(new TrainWorkspace(m_session, m_fileCommands), "train", tr("Train"), Qt::Key_4);
    m_workspaceToolBar->addSeparator();
    addWorkspace(new RelationsWorkspace(m_session, m_fileCommands), "relations", tr("Relations"), Qt::Key_5);
    addWorkspace(new MedicationWorkspace(m_session), "medication", tr("Medication"), Qt::Key_6);
    QBoxLayout *content = createVBox({createBanner(), createTour(), ExpandingWidget{m_pages}});
    content->setSpacing(0);
    setCentralWidget(createPanel(content));
    qApp->setStyleSheet(styleSheet);
    setStatusBar(new StatusBar(m_session));
    createMenus();
    new FileOpenEventFilter(m_session, m_fileCommands);

    connect(&m_session.notifier, &Notifier::failed, this, [this](const QString &message) {
        // A locked or full database can fail several reads in a row, with the same message.
        if (const auto *openBox = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
            openBox && openBox->text() == message)
            return;
        showError(QApplication::activeModalWidget() ? QApplication::activeModalWidget() : this, message);
    });
    connect(&m_session.project, &ProjectSession::busyChanged, this, &MainWindow::setInputBlocked);
    connect(&m_session.project, &ProjectSession::settingsChanged, this, &MainWindow::updateWindowTitle);
    connect(&m_session.navigator, &Navigator::locationRequested, this, [this](DocumentLocation location) {
        showWorkspace(m_annotateWorkspace);
        m_annotateWorkspace->getDocument().openLocation(location);
    });
    connect(&m_session.navigator, &Navigator::workspaceRequested, this,
            [this](const QString &name) { findChild<QAction *>(name + "Workspace")->trigger(); });
    connect(&m_session.navigator, &Navigator::textRequested, this, [this](const QString &text, Span span) {
        showWorkspace(m_annotateWorkspace);
        m_annotateWorkspace->showText(text, span);
    });
    connect(&m_fileCommands, &FileCommands::textEntryRequested, this, [this] {
        showWorkspace(m_annotateWorkspace);
        m_annotateWorkspace->startTextInput();
    });
    connect(typesWorkspace, &TypesWorkspace::conceptsRequested, this, [this, conceptsWorkspace](TypeId type) {
        showWorkspace(conceptsWorkspace);
        conceptsWorkspace->showType(type);
    });
    connect(&m_session.navigator, &Navigator::conceptRequested, this, [this, conceptsWorkspace](const QString &cui) {
        showWorkspace(conceptsWorkspace);
        conceptsWorkspace->showConcept(cui);
    });
    showWorkspace(m_annotateWorkspace);
    updateWindowTitle();
    resize(1366, 740);
    restoreGeometry(QSettings().value("geometry").toByteArray());
}

// The views refer to m_session, which would otherwise be destroyed before the child widgets.
MainWindow::~MainWindow()
{
    for (QObject *sender : std::initializer_list<QObject *>{&m_session.notifier, &m_session.project, &m_session.model})
        sender->disconnect();
    m_session.jobRunner.cancelAllAndWait();
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
    delete statusBar();
}

void MainWindow::addWorkspace(QWidget *workspace, const QString &name, const QString &title, Qt::Key key)
{
    m_pages->addWidget(workspace);
    QAction *action = createAction(
        this, name + "Workspace", title, {Qt::CTRL | key}, [this, workspace] { showWorkspace(workspace); }, name);
    action->setCheckable(true);
    m_workspaceToolBar->addAction(m_workspaceActions->addAction(action));
}

void MainWindow::showWorkspace(QWidget *workspace)
{
    m_pages->setCurrentWidget(workspace);
    m_workspaceActions->actions().at(m_pages->currentIndex())->setChecked(true);
    workspace->setFocus();
}

QWidget *MainWindow::createTour()
{
    auto *tour = new Tour(m_session);
    connect(&m_fileCommands, &FileCommands::exampleOpened, tour, &Tour::start);
    connect(tour, &Tour::workspaceRequested, &m_session.navigator, &Navigator::showWorkspace);
    return tour;
}

QWidget *MainWindow::createBanner()
{
    QLabel *noticeLabel = createLabel({}, TextStyle::Plain, "bannerText");
    QPushButton *locateButton =
        createButton(tr("Choose the pack…"), "locatePack", this, [this] { m_fileCommands.openPackAction->trigger(); });
    QWidget *banner = createPanel(createHBox({ExpandingWidget{noticeLabel}, locateButton}), 8);
    banner->setObjectName("banner");
    banner->setAttribute(Qt::WA_StyledBackground);
    banner->hide();
    const auto updateBanner = [this, banner, noticeLabel, locateButton] {
        const ModelPtr &model = m_session.model.getModel();
        QString notice = m_session.model.getModelError();
        if (!notice.isEmpty())
            notice += ' ' + tr("Your annotations are all here. Where is the pack now?");
        else if (!model && !m_session.model.isLoadingModel() && !m_session.project.getDocuments().empty())
            notice = tr("Open a model pack to get links and their reasons.");
        else if (model && model->getConfig().isApproximate())
            notice = tr("This is an approximation, and its links differ from MedCAT’s: the pack %1.")
                         .arg(model->getConfig().getAllUnsupportedComponents().front().reason);
        noticeLabel->setText(notice);
        locateButton->setVisible(!model);
        banner->setVisible(!notice.isEmpty());
    };
    connect(&m_session.model, &ModelSession::modelChanged, banner, updateBanner);
    connect(&m_session.project, &ProjectSession::documentListChanged, banner, updateBanner);
    return banner;
}

void MainWindow::createMenus()
{
    QMenu *fileMenu = menuBar()->addMenu(tr("&File"));
    m_fileCommands.populateMenu(fileMenu);
    fileMenu->addSeparator();
    fileMenu->addAction(createAction(this, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); }));
    fileMenu->actions().last()->setMenuRole(QAction::QuitRole);
    populateEditMenu(menuBar()->addMenu(tr("&Edit")));
    QMenu *reviewMenu = menuBar()->addMenu(tr("&Review"));
    QMenu *goMenu = menuBar()->addMenu(tr("&Go"));
    m_annotateWorkspace->populateMenus(reviewMenu, goMenu);
    goMenu->addAction(createAction(this, "findNotes", tr("&Search Notes"), {QKeySequence::Find}, [this] {
        if (auto *phrasesWorkspace = qobject_cast<PhrasesWorkspace *>(m_pages->currentWidget()))
            return phrasesWorkspace->focusSearch();
        showWorkspace(m_annotateWorkspace);
        m_annotateWorkspace->focusSearch();
    }));
    goMenu->addAction(createAction(this, "showConcept", tr("This Link’s &Concept"), {Qt::CTRL | Qt::Key_G}, [this] {
        if (const ReviewAnnotation *annotation = m_annotateWorkspace->getDocument().getCurrentAnnotation())
            m_session.navigator.showConcept(annotation->cui);
    }));
    // Otherwise the Review actions could change an annotation that is not visible.
    connect(m_pages, &QStackedWidget::currentChanged, reviewMenu,
            [reviewMenu](int index) { reviewMenu->setEnabled(index == 0); });
    populateViewMenu(menuBar()->addMenu(tr("&View")));

    QMenu *helpMenu = menuBar()->addMenu(tr("&Help"));
    helpMenu->addAction(createAction(this, "manual", tr("&Manual"), {Qt::SHIFT | Qt::Key_F1},
                                     [this] { (new ManualWindow(this))->show(); }));
    helpMenu->addAction(createAction(this, "keys", tr("&Keys"), {Qt::Key_F1}, [this] {
        (new ShortcutsDialog(menuBar(), findChild<RelationsWorkspace *>()->actions(), this))->show();
    }));
    helpMenu->addAction(createAction(this, "about", tr("&About Catscope"), {}, [this] {
        QMessageBox::about(
            this, tr("About Catscope"),
            tr("Catscope %1\n\nLinks clinical text to concepts with MedCAT model packs, and shows why.\n\n"
               "Free software under the GNU General Public License, version 3 or later.")
                .arg(CATSCOPE_VERSION));
    }));
    helpMenu->actions().last()->setMenuRole(QAction::AboutRole);
}

void MainWindow::populateEditMenu(QMenu *menu)
{
    QAction *undoAction = createAction(
        this, "undo", tr("&Undo"), {QKeySequence::Undo}, [this] { m_session.project.undoOrRedo(true); }, "undo");
    QAction *redoAction = createAction(
        this, "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
        [this] { m_session.project.undoOrRedo(false); }, "redo");
    const auto updateActions = [this, undoAction, redoAction] {
        m_session.notifier.runReportingErrors([&] {
            undoAction->setEnabled(findNextUndo(m_session.project.getProject()).has_value());
            redoAction->setEnabled(findNextRedo(m_session.project.getProject()).has_value());
        });
    };
    connect(&m_session.project, &ProjectSession::edited, this, updateActions);
    connect(&m_session.project, &ProjectSession::projectChanged, this, updateActions);
    updateActions();
    menu->addActions({undoAction, redoAction, createAction(this, "history", tr("&History"), {historyShortcut}, [this] {
                          (new HistoryDialog(m_session, this))->show();
                      })});
    menu->addSeparator();
    menu->addAction(createAction(this, "compare", tr("&Compare with Another Person…"), {Qt::CTRL | Qt::Key_D}, [this] {
        m_session.navigator.showWorkspace("study");
        findChild<StudyWorkspace *>()->showAgreement();
    }));
    menu->addAction(createAction(this, "projectSettings", tr("Project &Settings…"), {Qt::CTRL | Qt::Key_Comma},
                                 [this] { SettingsDialog(m_session, this).exec(); }));
}

void MainWindow::populateViewMenu(QMenu *menu)
{
    menu->addActions(m_workspaceActions->actions());
    menu->addSeparator();
    addAppearanceActions(menu, this, [this] { m_isRestartRequested = close(); });
}

void MainWindow::setInputBlocked(bool isBusy)
{
    const bool wasBusy = !centralWidget()->isEnabled();
    if (isBusy && !wasBusy)
        m_savedFocusWidget = focusWidget();
    centralWidget()->setEnabled(!isBusy);
    menuBar()->setEnabled(!isBusy);
    if (!isBusy && wasBusy)
        (m_savedFocusWidget && m_savedFocusWidget->isVisible() ? m_savedFocusWidget.data() : m_pages->currentWidget())
            ->setFocus();
}

void MainWindow::updateWindowTitle()
{
    const QString name = m_session.project.getSettings().name;
    setWindowTitle(name.isEmpty() ? tr("Catscope") : tr("%1 – Catscope").arg(name));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_fileCommands.packCommands.confirmClose())
        return event->ignore();
    m_annotateWorkspace->getDocument().saveLocation();
    QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!m_session.project.isBusy() && !getLocalFilePaths(event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // With MoveAction, the file manager might delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Queued so that a modal dialog does not block the drag source application.
    QMetaObject::invokeMethod(
        this, [this, paths = getLocalFilePaths(event->mimeData())] { m_fileCommands.openPaths(paths); },
        Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace catscope
