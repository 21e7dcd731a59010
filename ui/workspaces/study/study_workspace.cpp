#include "ui/workspaces/study/study_workspace.h"

#include "ui/commands/file_commands.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/study/annotators_page.h"
#include "ui/workspaces/study/concept_sets_page.h"
#include "ui/workspaces/study/patient_rule_page.h"
#include "ui/workspaces/study/sample_page.h"
#include "ui/workspaces/study/study_results_page.h"
#include "ui/workspaces/study/validation_page.h"

#include <QListWidget>

#include <array>

namespace catscope {

StudyWorkspace::StudyWorkspace(Session &session, FileCommands &fileCommands)
    : m_fileCommands(fileCommands), m_study(session, fileCommands), m_annotatorsPage(new AnnotatorsPage(m_study)),
      m_pages{new ConceptSetsPage(m_study), new PatientRulePage(m_study), new SamplePage(m_study), m_annotatorsPage,
              new ValidationPage(m_study),  new StudyResultsPage(m_study)},
      m_emptyState(new EmptyState), m_missingStepState(new EmptyState), m_stepList(new QListWidget),
      m_pageStack(new QStackedWidget), m_titleLabel(createLabel({}, TextStyle::Heading, "studyStepTitle")),
      m_purposeLabel(createLabel({}, TextStyle::Muted)), m_hintLabel(createLabel({}, TextStyle::Plain, "studyHint")),
      m_loadStateLabel(createLabel({}, TextStyle::Muted, "studyLoadState")),
      m_reloadButton(createButton(tr("Update now"), "reloadStudy", this, [this] { m_study.reload(); })),
      m_nextButton(createButton(tr("Next"), "nextStudyStep", this,
                                [this] { showStep(StudyStep(m_stepList->currentRow() + 1)); })),
      m_missingStepAction(createAction(this, "showMissingStudyStep", {}, {},
                                       [this] {
                                           if (const auto step = m_pages[m_stepList->currentRow()]->findMissingStep())
                                               showStep(*step);
                                       })),
      m_continueReviewAction(createAction(this, "continueReview", tr("Continue the review"), {},
                                          [&session] { session.navigator.showWorkspace("annotate"); }))
{
    m_content = createSplitter({createStepList(), createPagePane()}, {25 * fontMetrics().horizontalAdvance('0'), 0});
    addWidget(m_emptyState);
    addWidget(m_content);
    setInitialFocus(this, m_stepList);
    connect(m_stepList, &QListWidget::currentRowChanged, this, &StudyWorkspace::showCurrentPage);
    connect(m_stepList, &QListWidget::itemActivated, this, [this] { m_pageStack->currentWidget()->setFocus(); });
    connect(&m_study, &StudySession::changed, this, &StudyWorkspace::refresh);
    connect(&m_study, &StudySession::stepRequested, this, &StudyWorkspace::showStep);
}

// The pages hold references to m_study, so they must be destroyed before it.
StudyWorkspace::~StudyWorkspace()
{
    m_study.setActive(false);
    m_study.disconnect();
    delete m_content;
}

QWidget *StudyWorkspace::createStepList()
{
    m_stepList->setObjectName("studySteps");
    m_stepList->setAccessibleName(tr("Steps of the study"));
    m_stepList->setStyleSheet("QListWidget { border: none; background: palette(window); }"
                              "QListWidget::item { padding: 9px 4px; border-radius: 6px; }"
                              "QListWidget::item:selected { background: palette(highlight); color: palette(text); }");
    m_stepList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_stepList->setIconSize({18, 18});
    for (const StudyPage *page : std::as_const(m_pages))
        m_stepList->addItem(page->getTitle());
    m_stepList->setCurrentRow(0);
    return createPanel(createVBox({ExpandingWidget{m_stepList}, m_loadStateLabel, m_reloadButton}), 8);
}

QWidget *StudyWorkspace::createPagePane()
{
    for (StudyPage *page : std::as_const(m_pages))
        m_pageStack->addWidget(page);
    m_pageStack->addWidget(m_missingStepState);
    QWidget *footer = createPanel(createHBox({ExpandingWidget{m_hintLabel}, m_nextButton}), 8);
    footer->setProperty("notice", true);
    footer->setAttribute(Qt::WA_StyledBackground);
    footer->layout()->setContentsMargins(16, 8, 16, 8);
    QBoxLayout *headingLayout = createVBox({m_titleLabel, m_purposeLabel});
    headingLayout->setSpacing(2);
    QBoxLayout *pageLayout = createVBox({headingLayout, ExpandingWidget{m_pageStack}});
    pageLayout->setSpacing(12);
    QBoxLayout *paneLayout = createVBox({ExpandingWidget{createPanel(pageLayout, 14)}, footer});
    paneLayout->setSpacing(0);
    return createPanel(paneLayout);
}

void StudyWorkspace::showAgreement()
{
    showStep(StudyStep::Annotators);
    m_annotatorsPage->showAgreement();
}

void StudyWorkspace::showEvent(QShowEvent *)
{
    m_study.setActive(true);
}

void StudyWorkspace::hideEvent(QHideEvent *)
{
    m_study.setActive(false);
}

void StudyWorkspace::showStep(StudyStep step)
{
    m_stepList->setCurrentRow(int(step));
    m_pageStack->currentWidget()->setFocus();
}

void StudyWorkspace::refresh()
{
    if (showEmptyState())
        return setCurrentWidget(m_emptyState);
    setCurrentWidget(m_content);
    const StudySession::LoadState loadState = m_study.getLoadState();
    m_loadStateLabel->setText(loadState == StudySession::LoadState::Loading   ? tr("Updating the figures…")
                              : loadState == StudySession::LoadState::Aborted ? tr("The figures are out of date.")
                                                                              : QString());
    m_reloadButton->setVisible(loadState == StudySession::LoadState::Aborted);
    showStepStates();
    showCurrentPage();
}

bool StudyWorkspace::showEmptyState()
{
    const Session &session = m_study.getSession();
    if (const std::optional<Assignment> &assignment = m_study.getOwnAssignment()) {
        m_emptyState->setContent(tr("This is the work file of %1").arg(assignment->annotator),
                                 tr("Review its patients in Annotate, then send this file back. The study’s steps and "
                                    "results are in the project that it came from."),
                                 {m_continueReviewAction});
        return true;
    }
    if (!session.project.getDocuments().empty())
        return false;
    const bool hasModel = session.model.getModel() || session.model.isLoadingModel();
    m_emptyState->setContent(
        hasModel ? tr("Now add the notes of the study") : tr("Open a MedCAT model pack"),
        tr("A study finds the patients who have a condition, and measures how accurate that is. It needs a model pack "
           "and notes. If a patient has several notes, choose the column of patient ids when you add them."),
        {hasModel ? m_fileCommands.addDocumentsAction : m_fileCommands.openPackAction,
         m_fileCommands.openProjectAction});
    return true;
}

void StudyWorkspace::showStepStates()
{
    const std::array iconNames{u"unreviewed"_s, u"progress"_s, u"correct"_s};
    const std::array stateNames{tr("not started"), tr("in progress"), tr("done")};
    for (int row = 0; row < m_pages.size(); ++row) {
        const std::optional<StudyStep> missingStep = m_pages[row]->findMissingStep();
        const StudyStepStatus status =
            missingStep ? StudyStepStatus{StudyStepStatus::Pending, tr("After step %1").arg(int(*missingStep) + 1), {}}
                        : m_pages[row]->getStatus();
        QListWidgetItem *item = m_stepList->item(row);
        item->setText(u"%1. %2\n%3"_s.arg(QString::number(row + 1), m_pages[row]->getTitle(), status.summary));
        item->setToolTip(formatPlainToolTip(item->text()));
        item->setData(Qt::AccessibleTextRole, u"%1, %2"_s.arg(item->text(), stateNames.at(status.state)));
        item->setIcon(theme::createIcon(iconNames.at(status.state), status.state == StudyStepStatus::Pending
                                                                        ? theme::getMutedColor()
                                                                        : theme::getAccentColor()));
    }
}

void StudyWorkspace::showCurrentPage()
{
    const int row = m_stepList->currentRow();
    StudyPage *page = m_pages[row];
    m_titleLabel->setText(u"%1. %2"_s.arg(row + 1).arg(page->getTitle()));
    m_purposeLabel->setText(page->getPurpose());
    const std::optional<StudyStep> missingStep = page->findMissingStep();
    m_nextButton->setVisible(!missingStep && page != m_pages.last());
    if (page != m_pages.last())
        m_nextButton->setText(tr("Next: %1").arg(m_pages[row + 1]->getTitle()));
    if (missingStep) {
        const StudyPage *missingPage = m_pages[int(*missingStep)];
        m_missingStepAction->setText(tr("Go to step %1").arg(int(*missingStep) + 1));
        m_missingStepState->setContent(*missingStep == StudyStep::Sample ? tr("First draw a sample")
                                                                         : tr("First define a concept set"),
                                       missingPage->getPurpose(), {m_missingStepAction});
        m_pageStack->setCurrentWidget(m_missingStepState);
        m_hintLabel->setText(tr("This step needs step %1.").arg(int(*missingStep) + 1));
        return;
    }
    m_pageStack->setCurrentWidget(page);
    m_study.getSession().notifier.runReportingErrors([page] { page->refresh(); });
    m_hintLabel->setText(page->getStatus().hint);
}

} // namespace catscope
