#include "ui/workspaces/train/encoder_panel.h"

#include "core/linkers/encoder/registration.h"
#include "core/services/annotated_data.h"
#include "core/services/project_optimization.h"
#include "core/services/text_exclusion.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/theme.h"

#include <QFile>

namespace catscope {
namespace {

EncoderTuningResult tuneEncoderOnProject(const Model &model, const Project &project,
                                         const EncoderTrainingRequest &request, const EncoderStatusCallback &onStatus,
                                         const Progress &progress)
{
    AnnotatedData data;
    if (request.usesAnnotations)
        data.addProject(project, model, progress.createCancelOnly());
    const auto texts = [&](const DocumentSink &sink, const Progress &readProgress) {
        if (request.documentFiles.isEmpty() || !project.loadDocumentSummaries().empty())
            createProjectTextSource(project)(sink, readProgress);
        if (const DocumentSource extraTexts = createFileDocumentSource(request.documentFiles))
            extraTexts(sink, readProgress);
    };
    return tuneEncoder(model, excludeTexts({texts, data.getSets()}, loadLockedTextHashes(project)), request.options,
                       onStatus, progress);
}

} // namespace

EncoderPanel::EncoderPanel(Session &session)
    : m_session(session), m_lossPlot(new Plot("encoder-loss")),
      m_startButton(markPrimary(createButton({}, "startEncoder", this, [this] { startTraining(); }))),
      m_cancelButton(createButton(tr("Cancel"), "cancelEncoder", this,
                                  [this] {
                                      m_runningJob->cancel();
                                      m_statusLabel->setText(tr("Stopping after this step…"));
                                  })),
      m_discardButton(createButton({}, "discardEncoder", this,
                                   [this] {
                                       QFile::remove(getCheckpointPath());
                                       reset();
                                   })),
      m_keepButton(createButton(tr("Keep"), "keepEncoder", this, [this] { applyResult(false); })),
      m_useButton(
          markPrimary(createButton(tr("Keep and link with it"), "useEncoder", this, [this] { applyResult(true); })))
{
    m_keepButton->setToolTip(
        formatPlainToolTip(tr("The linker stays as it is. The concept picker uses the encoder at once, and "
                              "the combined linker once it is fitted again.")));
    m_lossPlot->setAxisLabels(tr("Step"), tr("Loss"));
    m_lossPlot->setEmptyText(tr("The loss is drawn here as the encoder learns."));
    QBoxLayout *pageLayout = createVBox(
        {createLabel(tr("Train the encoder"), TextStyle::Heading),
         createLabel(tr("A BERT model learns from this project’s notes to tell a name’s meanings apart by their "
                        "context. It needs no labels. "
                        "The manual says how to get a model, and recommends SapBERT."),
                     TextStyle::Muted),
         m_form, ExpandingWidget{m_lossPlot},
         createHBox({ExpandingWidget{m_statusLabel}, m_discardButton, m_keepButton, m_useButton, m_cancelButton,
                     m_startButton})});
    pageLayout->setSpacing(10);
    setContentLayout(this, pageLayout, 14);
    setInitialFocus(this, m_form);
    connect(&session.project, &ProjectSession::projectChanged, this, &EncoderPanel::reset);
    connect(&session.model, &ModelSession::modelChanged, this, [this] {
        const ModelPtr &model = m_session.model.getModel();
        (m_runningJob || m_result) && model && model->getSource().fingerprint != m_packFingerprint ? reset()
                                                                                                   : updateButtons();
    });
    reset();
}

QString EncoderPanel::getCheckpointPath() const
{
    return m_session.project.getProject().isInMemory()
               ? QString()
               : m_session.project.getProject().getPath() + ".encoder-checkpoint";
}

void EncoderPanel::reset()
{
    if (m_runningJob)
        m_runningJob->cancel();
    m_runningJob.reset();
    m_result.reset();
    m_lossPlot->setSeries({});
    m_statusLabel->setText(QFile::exists(getCheckpointPath())
                               ? tr("An earlier run is saved. It goes on if the notes and settings are the same.")
                               : QString());
    updateButtons();
}

void EncoderPanel::updateButtons()
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const bool isIdle = !m_runningJob && !m_result;
    const bool canResume = isIdle && QFile::exists(getCheckpointPath());
    m_form->setEnabled(isIdle);
    m_form->setHasEncoder(m_session.model.getModel() && isTrainedFor(*m_session.model.getModel(), encoderLinkerId));
    m_startButton->setText(canResume ? tr("Resume") : tr("Start"));
    m_discardButton->setText(canResume ? tr("Start over") : tr("Discard"));
    QPushButton *primaryButton = m_runningJob ? m_cancelButton : m_result ? m_useButton : m_startButton;
    const bool wasHidden = primaryButton->isHidden();
    m_startButton->setVisible(isIdle);
    m_cancelButton->setVisible(m_runningJob.has_value());
    m_discardButton->setVisible(canResume || m_result);
    for (QPushButton *resultButton : {m_keepButton, m_useButton})
        resultButton->setVisible(m_result.has_value());
    if (hadFocus && wasHidden)
        primaryButton->setFocus();
}

void EncoderPanel::startTraining()
{
    m_packFingerprint = m_session.model.getModel()->getSource().fingerprint;
    m_form->saveSettings();
    EncoderTrainingRequest request = m_form->getRequest();
    request.options.checkpointPath = getCheckpointPath();
    JobRunner &jobs = m_session.jobRunner;
    JobRunner::Job job{tr("Training the encoder"), this};
    // A job that reset() has cancelled may end after the next one has started.
    const auto isCurrentJob = [this, progress = job.progress] {
        return m_runningJob && m_runningJob->isSameJob(progress);
    };
    job.onAborted = [this, isCurrentJob](const QString &errorMessage) {
        if (isCurrentJob())
            handleStopped(errorMessage);
    };
    const auto onStatus = jobs.makeProgressCallback<EncoderTrainingStatus>(
        job, [this](const EncoderTrainingStatus &status) { showStatus(status); });
    const auto task = [model = m_session.model.getModel(), request, onStatus](const Project &project,
                                                                              const Progress &progress) {
        return tuneEncoderOnProject(*model, project, request, onStatus, progress);
    };
    m_lossPlot->setSeries({});
    m_runningJob = jobs.start(job, m_session.project.bindProjectConnection(task),
                              [this, isCurrentJob](EncoderTuningResult result) {
                                  if (!isCurrentJob())
                                      return;
                                  m_statusLabel->setText(tr("Tuned on %1.").arg(result.status.formatSummary()));
                                  m_runningJob.reset();
                                  m_result = std::move(result);
                                  updateButtons();
                              });
    updateButtons();
}

void EncoderPanel::showStatus(const EncoderTrainingStatus &status)
{
    constexpr std::size_t maxPointCount = 400;
    m_statusLabel->setText(status.formatProgress());
    if (status.stage != EncoderTrainingStatus::FineTuning)
        return;
    const std::size_t stride = std::size_t(status.stepCount) / maxPointCount + 1;
    const std::size_t smoothingWindow = std::size_t(status.stepCount) / 25 + 1;
    Plot::Series lossSeries{tr("Each step"), Plot::Shape::Line, theme::applyOpacity(theme::getMutedColor(), 0.45)};
    Plot::Series meanLossSeries{tr("Running mean"), Plot::Shape::Line, theme::getPositiveColor()};
    for (std::size_t step = 1; step <= status.losses.size(); step += stride) {
        lossSeries.points.push_back({double(step), status.losses[step - 1]});
        meanLossSeries.points.push_back({double(step), status.computeMeanLoss(step, smoothingWindow)});
    }
    m_lossPlot->setRanges(QRectF(0, 0, status.stepCount, 1.25 * std::max(0.01, std::ranges::max(status.losses))));
    m_lossPlot->setSeries({lossSeries, meanLossSeries});
}

void EncoderPanel::handleStopped(const QString &errorMessage)
{
    m_runningJob.reset();
    m_statusLabel->setText(!errorMessage.isEmpty()              ? QString()
                           : QFile::exists(getCheckpointPath()) ? tr("Stopped. Resume goes on from here.")
                                                                : tr("Stopped."));
    updateButtons();
    if (!errorMessage.isEmpty())
        m_session.notifier.reportError(errorMessage);
}

void EncoderPanel::applyResult(bool activatesLinker)
{
    const auto applyEncoder = [result = *m_result, activatesLinker](ModelEditor &editor, const Progress &) {
        result.storeInModel(editor);
        if (activatesLinker)
            editor.setLinkerOptions(editor.getWorkingCopy().getConfig().linkerOptions.withLinker(encoderLinkerId));
        return tr("Tuned the encoder on %1").arg(result.status.formatSummary());
    };
    m_session.model.changeModel(tr("Keeping the encoder"), applyEncoder, [this] {
        QFile::remove(getCheckpointPath());
        m_result.reset();
        m_statusLabel->setText(tr("The encoder is now part of the model."));
        updateButtons();
    });
}

} // namespace catscope
