#include "ui/workspaces/errors/errors_workspace.h"

#include "core/evaluation/evaluation_report.h"
#include "core/project/sample_store.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/workspaces/errors/causes_panel.h"
#include "ui/workspaces/errors/diff_panel.h"
#include "ui/workspaces/errors/optimize_panel.h"
#include "ui/workspaces/errors/scores_panel.h"
#include "ui/workspaces/errors/settings_panel.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QThread>

namespace catscope {
namespace {

/// The tabs before this index show the ErrorDiagnosis; the others have their own inputs.
constexpr int diagnosisTabCount = 3;

QString formatDiagnosisSummary(const ErrorDiagnosis &diagnosis)
{
    const ErrorAnalysis &analysis = diagnosis.getAnalysis();
    const Evaluation &evaluation = analysis.evaluation;
    const QString goldPath = diagnosis.getRequest().goldPath;
    QStringList sentences;
    if (!evaluation.documents.empty())
        sentences << Tr::tr("%1: F1 %2 and %L3 errors in %Ln document(s).", nullptr, int(evaluation.documents.size()))
                         .arg(goldPath.isEmpty() ? Tr::tr("Your decisions") : QFileInfo(goldPath).fileName(),
                              analysis.scores.front().f1.formatWithInterval())
                         .arg(evaluation.overall.falsePositives + evaluation.overall.falseNegatives);
    else
        sentences << Tr::tr("There is no gold. Review some documents, or open a gold file.");
    sentences << formatTrainingDocumentCounts(evaluation);
    if (const auto unlabeledCount = int(analysis.documents.size() - evaluation.documents.size()); unlabeledCount > 0)
        sentences << Tr::tr("Suspects are from %Ln unlabelled document(s).", nullptr, unlabeledCount);
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace

ErrorsWorkspace::ErrorsWorkspace(Session &session, FileCommands &fileCommands)
    : ModelWorkspace(session, fileCommands), m_tabs(new QTabWidget),
      m_trainingDocumentsBox(new QCheckBox(tr("Include training documents"))), m_causesPanel(new CausesPanel(session)),
      m_scoresPanel(new MatchScoresPanel(session)), m_settingsPanel(new LinkSettingsPanel(session))
{
    m_tabs->setObjectName("errorTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_causesPanel, tr("Causes"));
    m_tabs->addTab(m_scoresPanel, tr("Scores"));
    m_tabs->addTab(m_settingsPanel, tr("Settings"));
    m_tabs->addTab(new DiffPanel(session, fileCommands), tr("Diff"));
    m_tabs->addTab(new OptimizePanel(session, fileCommands), tr("Optimize"));
    m_goldBar = createGoldBar();
    setContent(createPanel(createVBox({ExpandingWidget{m_tabs}, m_goldBar}), 4));
    setInitialFocus(this, m_causesPanel);

    connect(m_tabs, &QTabWidget::currentChanged, this, &ErrorsWorkspace::startDiagnosis);
    connect(m_scoresPanel, &MatchScoresPanel::testSetRequested, this, &ErrorsWorkspace::createTestSet);
    connect(&session.project, &ProjectSession::projectChanged, this, [this] { setGoldPath({}); });
    for (const auto signal : {&ProjectSession::settingsChanged, &ProjectSession::documentListChanged})
        connect(&session.project, signal, this, &ErrorsWorkspace::invalidate);
    connect(&session.project, &ProjectSession::edited, this, &ErrorsWorkspace::invalidate);
}

QWidget *ErrorsWorkspace::createGoldBar()
{
    m_trainingDocumentsBox->setObjectName("includeTrainingDocuments");
    m_trainingDocumentsBox->hide();
    connect(m_trainingDocumentsBox, &QCheckBox::toggled, this, &ErrorsWorkspace::invalidate);
    m_useProjectButton =
        createButton(tr("Use the project’s decisions"), "useProjectGold", this, [this] { setGoldPath({}); });
    m_useProjectButton->hide();
    m_retryButton = createButton(tr("Analyse again"), "retryAnalysis", this, [this] { invalidate(); });
    m_retryButton->hide();
    QPushButton *openButton = createButton(tr("Open a gold file…"), "openGold", this, [this] {
        if (const QString path = askForFile(this, tr("Open a gold file"), getDocumentFileFilter()); !path.isEmpty())
            setGoldPath(path);
    });
    return createPanel(createHBox({ExpandingWidget{m_summaryLabel}, m_trainingDocumentsBox, m_retryButton,
                                   m_useProjectButton, openButton}),
                       6);
}

void ErrorsWorkspace::setGoldPath(const QString &path)
{
    m_goldPath = path;
    m_holdsOutTestSet = false;
    m_useProjectButton->setVisible(!path.isEmpty());
    invalidate();
}

void ErrorsWorkspace::refresh()
{
    std::exchange(m_diagnosisProgress, {}).cancel();
    m_isDiagnosisStale = true;
    startDiagnosis();
}

void ErrorsWorkspace::startDiagnosis()
{
    Session &session = getSession();
    m_goldBar->setVisible(m_tabs->currentIndex() < diagnosisTabCount);
    if (m_goldBar->isHidden() || !session.model.getModel() || !std::exchange(m_isDiagnosisStale, false))
        return;
    m_retryButton->hide();
    if (session.project.getSettings().isBlind)
        return showDiagnosis(nullptr, tr("The model’s links are hidden in blind review."));
    showDiagnosis(nullptr, tr("Analysing…"));
    const DiagnosisRequest request{.model = session.model.getModel(),
                                   .baseline = session.model.getPack(),
                                   .goldPath = m_goldPath,
                                   .holdsOutTestSet = m_holdsOutTestSet,
                                   .policy = m_trainingDocumentsBox->isChecked() ? TrainingDocumentPolicy::Include
                                                                                 : TrainingDocumentPolicy::Exclude,
                                   .threadCount = QThread::idealThreadCount()};
    JobRunner::Job job{tr("Analysing errors"), this};
    job.onAborted = [this, progress = job.progress](const QString &errorMessage) {
        if (!m_diagnosisProgress.isSameJob(progress))
            return;
        m_retryButton->show();
        showDiagnosis(nullptr, errorMessage.isEmpty() ? tr("The analysis was cancelled.") : errorMessage);
    };
    const auto task = [request](const Project &project, const Progress &progress) {
        return std::make_shared<const ErrorDiagnosis>(project, request, progress);
    };
    m_diagnosisProgress = session.jobRunner.start(job, session.project.bindProjectConnection(task),
                                                  [this, progress = job.progress](const DiagnosisPtr &diagnosis) {
                                                      if (!progress.isCanceled())
                                                          showDiagnosis(diagnosis, formatDiagnosisSummary(*diagnosis));
                                                  });
}

void ErrorsWorkspace::showDiagnosis(const DiagnosisPtr &diagnosis, const QString &statusText)
{
    m_diagnosis = diagnosis;
    const QStringList messages = diagnosis ? diagnosis->getGoldMessages() : QStringList();
    m_summaryLabel->setText(messages.isEmpty() ? statusText : statusText + ' ' + messages.first());
    m_summaryLabel->setToolTip(formatPlainToolTip(messages.join('\n')));
    if (diagnosis)
        m_trainingDocumentsBox->setVisible(m_trainingDocumentsBox->isChecked() ||
                                           diagnosis->getAnalysis().evaluation.excludedTrainingDocumentCount > 0);
    m_causesPanel->showDiagnosis(diagnosis, !diagnosis ? statusText
                                            : diagnosis->getAnalysis().documents.empty()
                                                ? tr("Add documents under Annotate, or open a gold file.")
                                                : tr("No error and no suspect link was found."));
    m_scoresPanel->showDiagnosis(diagnosis);
    m_settingsPanel->showDiagnosis(diagnosis);
}

void ErrorsWorkspace::createTestSet()
{
    if (!m_goldPath.isEmpty()) {
        m_holdsOutTestSet = true;
        return invalidate();
    }
    getSession().project.editInBackground(
        tr("Locking the test set"), [diagnosis = m_diagnosis](const Project &project, const Progress &) {
            const std::set<DocumentId> ids = diagnosis->selectTestDocumentIds();
            if (ids.empty())
                throw Error(tr("Too few documents have decisions that the model was not trained on. Review more."));
            return lockDocuments(project, u"test set"_s, ids);
        });
}

} // namespace catscope
