#include "ui/workspaces/annotate/annotate_workspace.h"

#include "ui/commands/file_commands.h"
#include "ui/session/review_session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/menu_key_filter.h"
#include "ui/workspaces/annotate/concept_list_panel.h"
#include "ui/workspaces/annotate/decision_panel.h"
#include "ui/workspaces/annotate/document_list_panel.h"
#include "ui/workspaces/annotate/document_pane.h"
#include "ui/workspaces/annotate/evidence_panel.h"
#include "ui/workspaces/annotate/explanation_panel.h"
#include "ui/workspaces/annotate/tuning_panel.h"
#include "ui/workspaces/base/study_review_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QStackedWidget>

namespace catscope {

AnnotateWorkspace::AnnotateWorkspace(Session &session, FileCommands &fileCommands)
    : m_session(session), m_fileCommands(fileCommands),
      m_listPanel(new DocumentListPanel(session, m_document, m_listModel)),
      m_documentPane(new DocumentPane(session, m_document, m_metaAnnotations, m_reviewActions.getFinishAction())),
      m_emptyState(new EmptyState), m_pages(new QStackedWidget)
{
    const int digitWidth = fontMetrics().horizontalAdvance('0');
    m_pages->addWidget(m_emptyState);
    m_pages->addWidget(
        createSplitter({m_listPanel, m_documentPane, createInspector()}, {24 * digitWidth, 0, 53 * digitWidth}));
    setContentLayout(this, createVBox({m_pages}));
    setInitialFocus(this, m_documentPane->getView());
    registerShortcuts();
    installMenuKeyFilter(this);

    connect(m_listPanel, &DocumentListPanel::documentFocusRequested, m_documentPane->getView(),
            qOverload<>(&QWidget::setFocus));
    connect(m_documentPane->getView(), &DocumentView::boundariesDragged, &m_reviewActions,
            &ReviewActions::setBoundaries);
    connect(m_documentPane->getView(), &DocumentView::contextMenuRequested, this,
            &AnnotateWorkspace::showSelectionMenu);
    connect(m_listPanel, &DocumentListPanel::contextMenuRequested, this, &AnnotateWorkspace::showDocumentMenu);
    connect(&m_document, &DocumentViewModel::documentChanged, this, &AnnotateWorkspace::updateCurrentPage);
    connect(&session.model, &ModelSession::modelChanged, this, &AnnotateWorkspace::updateCurrentPage);
    updateCurrentPage();
}

// The child widgets hold references to the members, so they must be destroyed before the members.
AnnotateWorkspace::~AnnotateWorkspace()
{
    delete m_pages;
}

QWidget *AnnotateWorkspace::createInspector()
{
    auto *explanationPanel = new ExplanationPanel(m_session, m_document);
    connect(explanationPanel, &ExplanationPanel::attributionsChanged, m_documentPane->getView(),
            &DocumentView::setAttributions);
    connect(explanationPanel, &ExplanationPanel::candidateActivated, &m_reviewActions, &ReviewActions::linkToConcept);
    auto *tuningSection =
        new CollapsibleSection(tr("Try other settings"), "tuning", new TuningPanel(m_session, m_document));
    const auto updateTuningVisibility = [this, tuningSection] {
        tuningSection->setVisible(m_session.model.getModel() && !m_document.isBlind());
    };
    connect(&m_session.model, &ModelSession::modelChanged, tuningSection, updateTuningVisibility);
    connect(&m_document, &DocumentViewModel::documentChanged, tuningSection, updateTuningVisibility);
    connect(&m_session.project, &ProjectSession::settingsChanged, tuningSection, updateTuningVisibility);

    QBoxLayout *panelLayout = createVBox({new DecisionPanel(m_session, m_document, m_metaAnnotations, m_reviewActions),
                                          new EvidencePanel(m_document, m_metaAnnotations), explanationPanel, Stretch(),
                                          new ConceptListPanel(m_session, m_document, m_metaAnnotations)});
    panelLayout->setSpacing(14);
    // `tuningSection` is outside the scroll area, so its sliders stay visible when the panels above it are scrolled.
    tuningSection->setContentsMargins(14, 0, 14, 10);
    auto *studyPanel = new StudyReviewPanel(m_session);
    studyPanel->setContentsMargins(14, 0, 14, 10);
    connect(&m_document, &DocumentViewModel::documentChanged, studyPanel,
            [this, studyPanel] { studyPanel->showDocument(m_document.getId()); });
    QWidget *inspector = createPanel(
        createVBox({ExpandingWidget{createScrollArea(createPanel(panelLayout, 14))}, studyPanel, tuningSection}));
    inspector->setObjectName("inspector");
    return inspector;
}

void AnnotateWorkspace::registerShortcuts()
{
    for (QAction *action : m_reviewActions.getAllActions() + m_navigationActions.getWorkspaceActions()) {
        if (action) {
            action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
            addAction(action);
        }
    }
    for (QAction *action : m_navigationActions.getViewActions()) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_documentPane->getView()->addAction(action);
    }
    QAction *focusDocumentAction =
        createAction(this, "backToNote", {}, {Qt::Key_Escape}, [this] { m_documentPane->getView()->setFocus(); });
    focusDocumentAction->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(focusDocumentAction);
}

void AnnotateWorkspace::populateMenus(QMenu *reviewMenu, QMenu *navigationMenu)
{
    for (QAction *action : m_reviewActions.getAllActions())
        action ? reviewMenu->addAction(action) : void(reviewMenu->addSeparator());
    navigationMenu->addActions(m_navigationActions.getViewActions() + m_navigationActions.getWorkspaceActions());
    navigationMenu->addAction(createAction(this, "showQueue", tr("The &Queue"), {Qt::CTRL | Qt::Key_K},
                                           [this] { m_session.review->showQueue(); }));
    navigationMenu->addAction(createAction(this, "toggleNoteList", tr("Hide or Show the &List of Notes"),
                                           {Qt::CTRL | Qt::Key_L},
                                           [this] { m_listPanel->setVisible(m_listPanel->isHidden()); }));
}

void AnnotateWorkspace::showSelectionMenu(QPoint globalPosition)
{
    const QString spanText = m_document.getText()->getSpanText(m_document.getSelectedSpan());
    if (spanText.isEmpty())
        return showDocumentMenu(globalPosition);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_reviewActions.getSelectionActions());
    menu->addSeparator();
    if (const ReviewAnnotation *annotation = m_document.getCurrentAnnotation()) {
        menu->addAction(tr("Show All Mentions of the &Phrase"), this,
                        [this, spanText, cui = annotation->cui] { m_session.navigator.showPhrase(spanText, cui); });
        menu->addAction(tr("Show the &Concept"), this,
                        [this, cui = annotation->cui] { m_session.navigator.showConcept(cui); });
    }
    menu->addAction(tr("Cop&y the Words"), this, [spanText] { QApplication::clipboard()->setText(spanText); });
    menu->popup(globalPosition);
}

void AnnotateWorkspace::showDocumentMenu(QPoint globalPosition)
{
    const DocumentSummary *document = m_session.project.findDocument(m_document.getId());
    if (!document)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_reviewActions.getDocumentActions());
    menu->addSeparator();
    const auto listPatientDocuments = [this, patientId = document->patientId] {
        std::vector<DocumentId> documentIds;
        for (const DocumentSummary &summary : m_session.project.getDocuments()) {
            if (summary.patientId == patientId)
                documentIds.push_back(summary.id);
        }
        m_listModel.setScope(tr("Patient %1").arg(patientId), documentIds);
    };
    menu->addAction(tr("List This &Patient’s Notes"), this, listPatientDocuments)
        ->setEnabled(!document->patientId.isEmpty());
    menu->addAction(tr("Cop&y the Name"), this, [name = document->name] { QApplication::clipboard()->setText(name); });
    menu->popup(globalPosition);
}

void AnnotateWorkspace::startTextInput()
{
    m_documentPane->startTextInput();
}

void AnnotateWorkspace::showText(const QString &text, Span span)
{
    m_documentPane->showText(text, span);
}

void AnnotateWorkspace::focusSearch()
{
    m_listPanel->show();
    m_listPanel->focusSearch();
}

void AnnotateWorkspace::updateCurrentPage()
{
    const bool wasEmpty = m_pages->currentIndex() == 0;
    m_pages->setCurrentIndex(m_document.getId() == 0 ? 0 : 1);
    if (m_document.getId() != 0) {
        if (wasEmpty && isVisible())
            m_documentPane->getView()->setFocus();
    } else if (m_session.model.getModel() || m_session.model.isLoadingModel()) {
        m_emptyState->setContent(
            tr("Now add some notes"),
            tr("Text files, folders, CSV, XLSX, JSON Lines and annotation files all work. You can also "
               "drop them here."),
            {m_fileCommands.addDocumentsAction, m_fileCommands.typeTextAction});
    } else {
        m_emptyState->setContent(
            tr("Open a MedCAT model pack"),
            tr("Then add notes to see what it links, and why. You can also drop a pack, notes or a project here."),
            {m_fileCommands.openPackAction, m_fileCommands.openProjectAction, m_fileCommands.newModelAction,
             m_fileCommands.openExampleAction});
    }
}

} // namespace catscope
