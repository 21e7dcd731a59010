#include "ui/workspaces/train/train_workspace.h"

#include "core/linkers/encoder/registration.h"
#include "core/project/versions.h"
#include "ui/commands/file_commands.h"
#include "ui/commands/history_dialog.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/train/compare_panel.h"
#include "ui/workspaces/train/encoder_panel.h"
#include "ui/workspaces/train/grid_search_panel.h"
#include "ui/workspaces/train/result_panel.h"
#include "ui/workspaces/train/training_form.h"

#include <QAction>

namespace catscope {
namespace {

/// Adds the name of the form's option to the errors that it resolves.
std::shared_ptr<const TrainingRun> runTrainingWithHints(const Project &project, const ModelPtr &model,
                                                        const TrainingRequest &request, const Progress &progress)
{
    try {
        return runTraining(project, model, request, progress);
    } catch (const UnknownConceptsError &error) {
        throw Error(error.getMessage() + '\n' +
                    Tr::tr("If these concepts are new, tick “Allow mostly new concepts” under Options."));
    } catch (const NoHeldOutDocumentsError &error) {
        throw Error(error.getMessage() + ' ' +
                    (request.operation == TrainingRequest::Evaluate
                         ? Tr::tr("Review more notes, or tick “Evaluate on training notes too” under Options.")
                         : Tr::tr("Review more notes, or use an earlier version.")));
    }
}

} // namespace

TrainWorkspace::TrainWorkspace(Session &session, FileCommands &fileCommands)
    : ModelWorkspace(session, fileCommands), m_fileCommands(fileCommands), m_form(new TrainingForm),
      m_resultPages(new QStackedWidget), m_resultPanel(new ResultPanel(session)),
      m_gridSearchPanel(new GridSearchPanel(session)), m_comparePanel(new ComparePanel(session)),
      m_encoderPanel(new EncoderPanel(session)),
      m_versions(new Table("versions", tr("Versions"), {{tr("Version"), 12}, {tr("Change")}}))
{
    auto *emptyState = new EmptyState;
    emptyState->setContent(
        tr("See the effect before you keep it"),
        tr("Train makes a new version of the model, and scores the training on notes that it has not seen. "
           "Fit the mix finds out whether types help. Nothing changes until you keep the result."));
    for (QWidget *page :
         std::initializer_list<QWidget *>{emptyState, m_resultPanel, m_gridSearchPanel, m_comparePanel, m_encoderPanel})
        m_resultPages->addWidget(page);
    QLayout *buttons = createHBox(
        {markPrimary(createButton(tr("Train"), "train", this, [this] { startRun(TrainingRequest::Train); })),
         createButton(tr("Evaluate"), "evaluate", this, [this] { startRun(TrainingRequest::Evaluate); }),
         createButton(tr("Fit the mix"), "fitMix", this, [this] { startRun(TrainingRequest::TwoStepGridSearch); }),
         createButton(tr("Compare"), "compareLinkers", this,
                      [this] {
                          m_resultPages->setCurrentWidget(m_comparePanel);
                          m_comparePanel->setFocus();
                      }),
         Stretch()});
    QBoxLayout *sidebarLayout = createVBox({m_form, buttons, ExpandingWidget{createVersionsPanel()}});
    sidebarLayout->setSpacing(14);
    m_sidebar = createPanel(sidebarLayout, 12);
    m_splitter =
        createSplitter({createScrollArea(m_sidebar), m_resultPages}, {52 * fontMetrics().horizontalAdvance('0'), 0});
    setContent(m_splitter);
    setInitialFocus(this, m_form);
    connect(m_resultPanel, &ResultPanel::discarded, this, &TrainWorkspace::clearResult);
    connect(m_resultPanel, &ResultPanel::linkerAccepted, this, [this](LinkerId linker) {
        m_form->selectLinker(linker);
        startRun(TrainingRequest::Train);
    });
    connect(&session.project, &ProjectSession::projectChanged, this, &TrainWorkspace::clearResult);
}

QWidget *TrainWorkspace::createVersionsPanel()
{
    const auto restoreSelectedVersion = [this] {
        if (m_versions->getCurrentRow() >= 0)
            getSession().model.restoreModelVersion(m_versionIds[m_versions->getCurrentRow()]);
    };
    connect(m_versions, &Table::rowActivated, this, restoreSelectedVersion);
    m_versions->setMinimumHeight(120);
    return createPanel(
        createVBox({createCaption(tr("Versions"), TextStyle::Bold), ExpandingWidget{m_versions},
                    createHBox({createButton(tr("Use this version"), "useVersion", this, restoreSelectedVersion),
                                Stretch(), createButton(tr("Save as pack…"), "saveAsPack", this, [this] {
                                    m_fileCommands.savePackAction->trigger();
                                })})}));
}

void TrainWorkspace::adjustSidebarWidth()
{
    // Includes space for a scroll bar.
    const int requiredWidth = m_sidebar->minimumSizeHint().width() + fontMetrics().height();
    if (m_splitter->sizes().first() < requiredWidth)
        m_splitter->setSizes({requiredWidth, m_splitter->width() - requiredWidth});
}

void TrainWorkspace::refresh()
{
    adjustSidebarWidth();
    const ModelPtr model = getSession().model.getModel();
    if (model != m_resultBaseModel && m_resultPages->currentWidget() != m_encoderPanel &&
        m_resultPages->currentWidget() != m_comparePanel) // A result is valid only for its base model.
        discardStaleResult();
    std::vector<StoredVersion> versions;
    getSession().notifier.runReportingErrors([&] { versions = loadStoredVersions(getSession().project.getProject()); });
    versions.insert(versions.begin(), {model->getSource().fingerprint, tr("The pack as it was opened"), {}, {}});
    std::ranges::reverse(versions);
    m_comparePanel->setVersions(versions);
    if (const LinkerId linker = model->getConfig().linkerOptions.linker;
        std::exchange(m_lastModelLinker, linker) != linker)
        m_form->selectLinker(linker);
    m_versionIds.clear();
    QList<QList<Cell>> rows;
    for (const StoredVersion &version : versions) {
        m_versionIds.append(version.id);
        QList<Cell> &cells = rows.emplace_back(QList<Cell>{version.id.left(8), version.summary});
        cells[0].isBold = cells[1].isBold = version.id == model->getVersion();
        cells[0].icon =
            theme::createIcon("correct", cells[0].isBold ? theme::getAccentColor() : QColor(Qt::transparent));
        if (!version.time.isEmpty())
            cells[1].toolTip = version.summary + '\n' + formatLocalTime(version.time) + " · " + version.user;
    }
    m_versions->setRows(rows);
    m_versions->setCurrentRow(int(m_versionIds.indexOf(model->getVersion())));
}

void TrainWorkspace::clearResult()
{
    m_runJob.cancel();
    m_resultBaseModel.reset();
    m_resultPages->setCurrentIndex(0);
}

void TrainWorkspace::discardStaleResult()
{
    if (m_resultBaseModel && m_resultPages->currentIndex() == 0)
        getSession().notifier.postStatus(
            tr("The model changed in the meantime, so this run was stopped. Please repeat it."));
    clearResult();
}

void TrainWorkspace::startLinkerSearch(const std::shared_ptr<const TrainingRun> &run)
{
    const TrainingRequest &request = run->request;
    if (request.operation != TrainingRequest::Train || !request.isSupervised() || run->validation.after.errors.empty())
        return;
    const auto task = [run](const Progress &progress) {
        return findBetterLinker(*run->baseModel, run->data.getSets(), run->getCrossValidationOptions(),
                                run->validation.after, progress);
    };
    m_runJob.start(tr("Trying other linkers"), task, [this](const std::optional<LinkerRecommendation> &betterLinker) {
        m_resultPanel->suggestLinker(betterLinker);
    });
}

void TrainWorkspace::startRun(TrainingRequest::Operation purpose)
{
    TrainingRequest request = m_form->getRequest();
    request.operation = purpose;
    clearResult();
    if (purpose == TrainingRequest::Train && request.linker == encoderLinkerId) {
        // Encoder training is checkpointed next to the project file, and creating a project later would cancel it.
        return m_fileCommands.projectCommands.ensureProject([this] {
            m_resultPages->setCurrentWidget(m_encoderPanel);
            m_encoderPanel->setFocus();
        });
    }
    m_resultBaseModel = getSession().model.getModel();
    const auto task = [request, model = m_resultBaseModel](const Project &project, const Progress &progress) {
        return runTrainingWithHints(project, model, request, progress);
    };
    const std::array titles{tr("Training"), tr("Evaluating"), tr("Fitting the mix")};
    m_runJob.start(titles.at(purpose), getSession().project.bindProjectConnection(task),
                   [this](const std::shared_ptr<const TrainingRun> &run) {
                       if (run->baseModel != getSession().model.getModel())
                           return discardStaleResult();
                       if (run->gridSearchResult)
                           m_gridSearchPanel->showResult(*run->gridSearchResult, run->gridSearchLinkCounts,
                                                         *run->baseModel);
                       else
                           m_resultPanel->showRun(run);
                       m_resultPages->setCurrentIndex(run->gridSearchResult ? 2 : 1);
                       startLinkerSearch(run);
                       if (!run->data.getValidationErrors().isEmpty())
                           showWarnings(this, tr("These annotations could not be used, and were left out."),
                                        run->data.getValidationErrors());
                   });
}

} // namespace catscope
