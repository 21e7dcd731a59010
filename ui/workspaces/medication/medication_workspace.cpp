#include "ui/workspaces/medication/medication_workspace.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/workspaces/medication/codes_panel.h"
#include "ui/workspaces/medication/gbert_training_panel.h"
#include "ui/workspaces/medication/patients_panel.h"

#include <QMenu>
#include <QTabWidget>

namespace catscope {

using namespace medication;

MedicationWorkspace::MedicationWorkspace(Session &session)
    : m_session(session), m_loadJob(session.jobRunner, this), m_tabs(new QTabWidget),
      m_trainingPanel(new GBertTrainingPanel(session)), m_patientsPanel(new PatientsPanel(session.jobRunner)),
      m_codesPanel(new CodesPanel)
{
    const QList sourceActions{createAction(this, "visitsFromFolder", tr("MIMIC or Synthea folder…"), {},
                                           [this] { promptForVisitSource(SourceType::Directory); }),
                              createAction(this, "visitsFromTable", tr("Table of visits…"), {},
                                           [this] { promptForVisitSource(SourceType::Table); }),
                              createAction(this, "visitsFromProject", tr("This project’s notes…"), {},
                                           [this] { promptForVisitSource(SourceType::Project); })};
    QAction *openAction = createAction(this, "openNetwork", tr("Open a trained model…"), {}, [this] { openNetwork(); });
    auto *emptyState = new EmptyState;
    emptyState->setContent(
        tr("Study which drugs follow which diagnoses"),
        tr("G-BERT learns from coded visit histories to rank the drugs of a visit. Choose where the visits come from."),
        sourceActions + QList{openAction});
    addWidget(emptyState);
    addWidget(makeMainPage(sourceActions, openAction));

    connect(m_trainingPanel, &GBertTrainingPanel::trained, this,
            [this](const RecommenderPtr &recommender) { loadRecommender([recommender] { return recommender; }); });
    for (const auto signal : {&ProjectSession::projectChanged, &ProjectSession::blindModeChanged})
        connect(&session.project, signal, this, [this] {
            m_loadJob.cancel();
            if (std::exchange(m_isFromProject, false))
                showState({.recommender = m_state.recommender});
        });
}

QWidget *MedicationWorkspace::makeMainPage(const QList<QAction *> &sourceActions, QAction *openAction)
{
    auto *sourcesButton = new QPushButton(tr("Read visits"));
    sourcesButton->setMenu(new QMenu(sourcesButton));
    sourcesButton->menu()->addActions(sourceActions);
    m_warningsButton = createButton({}, "cohortRemarks", this, [this] {
        showWarnings(this, m_state.displayedCohort->formatSummary(), m_state.displayedCohort->warnings);
    });
    m_tabs->setObjectName("medicationTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_trainingPanel, tr("Training and scores"));
    m_tabs->addTab(m_patientsPanel, tr("Patients"));
    m_tabs->addTab(m_codesPanel, tr("Codes"));
    QLayout *headerLayout = createVBox(
        {m_summaryLabel, createLabel(tr("This is a research tool. It is not for decisions on anyone’s care."),
                                     TextStyle::Muted, "researchOnly")});
    headerLayout->setSpacing(2);
    return createPanel(
        createVBox({createHBox({ExpandingWidget{createPanel(headerLayout)}, m_warningsButton, sourcesButton,
                                createButton(openAction->text(), {}, this, [openAction] { openAction->trigger(); })}),
                    ExpandingWidget{m_tabs}}),
        12);
}

void MedicationWorkspace::promptForVisitSource(SourceType sourceType)
{
    if (sourceType == SourceType::Project && (!m_session.model.getModel() || m_session.project.getDocuments().empty()))
        return showError(this, tr("Open a model pack and add notes first. Their links become the codes."));
    const QString path = sourceType == SourceType::Directory
                             ? askForDirectory(this, tr("Choose the folder of MIMIC’s or Synthea’s tables"))
                         : sourceType == SourceType::Table
                             ? askForTableFile(this, tr("Choose a table with a row for each code"))
                             : QString();
    if (path.isEmpty() && sourceType != SourceType::Project)
        return;
    if (path != m_source.path)
        m_source = {path};
    if (sourceType != SourceType::Table)
        return showVisitsDialog(sourceType, {});
    previewVisits();
}

void MedicationWorkspace::previewVisits()
{
    m_loadJob.start(
        {}, [source = m_source](const Progress &) { return previewVisitTable(source.path, source.codeOptions.read); },
        [this](const VisitPreview &preview) { showVisitsDialog(SourceType::Table, preview); });
}

void MedicationWorkspace::showVisitsDialog(SourceType sourceType, const VisitPreview &preview)
{
    VisitsDialog dialog(sourceType, m_source, preview, m_session.model.getModel().get(), this);
    const int dialogResult = dialog.exec();
    if (dialogResult == QDialog::Rejected)
        return;
    m_source = dialog.getSource();
    if (dialogResult == VisitsDialog::previewOutdated)
        return previewVisits();
    const auto task = [source = m_source, model = m_session.model.getModel(),
                       recommender = m_state.recommender](const Project &project, const Progress &progress) {
        const auto cohort = std::make_shared<Cohort>(readCohort(source, &project, model.get(), progress));
        cohort->warnings += source.codeOptions.read.report->formatEntries();
        try {
            return MedicationState{
                cohort, source.getInputFiles(), recommender,
                recommender ? std::make_shared<Cohort>(cohort->remapCodes(recommender->getTrainedNetwork().codeLists))
                            : cohort};
            // The model does not know these codes, so it is unloaded. It remains saved in its file.
        } catch (const Error &) {
            return MedicationState{cohort, source.getInputFiles(), nullptr, cohort};
        }
    };
    m_loadJob.start(tr("Reading visits"), m_session.project.bindProjectConnection(task),
                    [this, sourceType](const MedicationState &state) {
                        m_isFromProject = sourceType == SourceType::Project;
                        showState(state);
                    });
}

void MedicationWorkspace::openNetwork()
{
    if (const QString path = askForFile(this, tr("Open a medication model"), getNetworkFileFilter()); !path.isEmpty())
        loadRecommender([path] { return std::make_shared<const Recommender>(TrainedNetwork::read(path)); });
}

void MedicationWorkspace::loadRecommender(const std::function<RecommenderPtr()> &createRecommender)
{
    const auto task = [createRecommender, previousState = m_state](const Progress &) {
        MedicationState state = previousState;
        state.recommender = createRecommender();
        if (state.cohort)
            state.displayedCohort = std::make_shared<const Cohort>(
                state.cohort->remapCodes(state.recommender->getTrainedNetwork().codeLists));
        return state;
    };
    m_loadJob.start(tr("Opening the medication model"), task,
                    [this](const MedicationState &state) { showState(state); });
}

void MedicationWorkspace::showState(const MedicationState &state)
{
    m_state = state;
    const int warningCount = state.displayedCohort ? int(state.displayedCohort->warnings.size()) : 0;
    m_summaryLabel->setText(state.cohort ? state.cohort->formatSummary() : tr("No visits have been read"));
    m_warningsButton->setText(tr("%Ln remark(s)…", nullptr, warningCount));
    m_warningsButton->setVisible(warningCount > 0);
    m_trainingPanel->showState(state);
    m_patientsPanel->showState(state);
    m_codesPanel->showState(state);
    m_tabs->setTabEnabled(m_tabs->indexOf(m_patientsPanel), state.displayedCohort != nullptr);
    const bool wasEmpty = currentIndex() == 0;
    setCurrentIndex(state.cohort || state.recommender ? 1 : 0);
    setInitialFocus(this, currentIndex() == 0 ? nullptr : m_tabs);
    if (wasEmpty && isVisible())
        m_tabs->currentWidget()->setFocus();
}

} // namespace catscope
