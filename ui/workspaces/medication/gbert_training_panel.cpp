#include "ui/workspaces/medication/gbert_training_panel.h"

#include "core/evaluation/statistics.h"
#include "core/io/output_file.h"
#include "core/services/output_guard.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QFile>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>
#include <QThread>

namespace catscope {

using namespace medication;

GBertTrainingPanel::GBertTrainingPanel(Session &session)
    : m_session(session), m_evaluationJob(session.jobRunner, this),
      m_ontologyCheckBox(new QCheckBox(tr("Use the &ontology"))), m_pretrainCheckBox(new QCheckBox(tr("&Pre-train"))),
      m_ablationsCheckBox(new QCheckBox(tr("&Also score it without these"))),
      m_startButton(markPrimary(createButton({}, "startSchedule", this, [this] { startTraining(); }))),
      m_cancelButton(createButton(tr("Cancel"), "cancelSchedule", this, [this] { m_runningJob->cancel(); })),
      m_evaluateButton(
          createButton(tr("Score on these visits"), "evaluateNetwork", this, [this] { startEvaluation(); })),
      m_lossPlot(new Plot("medication-loss")), m_validationPlot(new Plot("medication-validation")),
      m_scoresTable(new Table(
          "medicationScores", tr("Scores"),
          {{tr("Method")},
           {tr("Jaccard"), 18, true, tr("Drugs both recommended and given, as a share of those that are either.")},
           {tr("F1"), 18, true},
           {tr("PR-AUC"), 18, true, tr("The average precision of the ranked drugs.")},
           {tr("Visits"), 7, true, tr("The 95% intervals come from a bootstrap by patient.")}}))
{
    m_lossPlot->setAxisLabels(tr("Epoch"), tr("Loss"));
    m_lossPlot->setEmptyText(tr("The loss is drawn here as the network learns."));
    m_validationPlot->setAxisLabels(tr("Epoch"), tr("Validation PR-AUC"));
    m_validationPlot->setEmptyText(tr("A fifth of the returning patients choose the best epoch."));
    m_scoresTable->setEmptyText(tr("Another fifth is kept for these scores."));
    m_scoresTable->setSelectionMode(Table::NoSelection);
    m_scoresTable->setMaxVisibleRows(7);
    m_form = makeForm();
    QBoxLayout *pageLayout = createVBox(
        {m_form, createHBox({ExpandingWidget{m_statusLabel}, m_cancelButton, m_startButton}),
         ExpandingWidget{createPanel(createHBox({ExpandingWidget{m_lossPlot}, ExpandingWidget{m_validationPlot}}))},
         createHBox({ExpandingWidget{m_scoresHeading}, m_evaluateButton}), m_scoresTable});
    setContentLayout(this, pageLayout, 10);
    setInitialFocus(this, m_startButton);
    connect(m_outputPathEdit, &QLineEdit::textChanged, this, &GBertTrainingPanel::updateButtons);
    // Changing the project cancels all jobs without calling their callbacks.
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        if (m_runningJob) {
            m_runningJob->cancel();
            handleStopped({});
        }
    });
    showState({});
}

QWidget *GBertTrainingPanel::makeForm()
{
    const auto createSpinBox = [](const QString &objectName, const QString &name, int minValue, int maxValue,
                                  int value) {
        auto *spinBox = new QSpinBox;
        spinBox->setObjectName(objectName);
        spinBox->setAccessibleName(name);
        spinBox->setPrefix(name + ' ');
        spinBox->setRange(minValue, maxValue);
        spinBox->setValue(value);
        return spinBox;
    };
    m_roundsSpinBox = createSpinBox("rounds", tr("Rounds:"), 1, GBertTrainingOptions::maxRoundCount,
                                    GBertTrainingOptions().roundCount);
    m_seedSpinBox = createSpinBox("seed", tr("Seed:"), 0, 9999, 0);
    m_ontologyCheckBox->setChecked(true);
    m_pretrainCheckBox->setChecked(true);
    m_ablationsCheckBox->setObjectName("ablations");
    m_ablationsCheckBox->setToolTip(
        formatPlainToolTip(tr("It trains three more networks, which takes about three times as long in all.")));
    m_outputPathEdit->setText(QSettings().value("medication/network").toString());
    auto *form = new QFormLayout;
    addPathRow(form, tr("&Save as"), m_outputPathEdit, [this] {
        return askForOutputPath(this, tr("Save the medication model"), "medication.safetensors",
                                getNetworkFileFilter());
    });
    form->addRow(tr("Training"), createHBox({m_roundsSpinBox, m_seedSpinBox, m_ontologyCheckBox, m_pretrainCheckBox,
                                             m_ablationsCheckBox, Stretch()}));
    return createPanel(form);
}

void GBertTrainingPanel::showState(const MedicationState &state)
{
    if (m_runningJob && state.cohort != m_state.cohort)
        m_runningJob->cancel();
    m_evaluationJob.cancel();
    m_state = state;
    const TrainedNetwork emptyNetwork;
    const TrainedNetwork &network = state.recommender ? state.recommender->getTrainedNetwork() : emptyNetwork;
    if (!m_runningJob) {
        showCurves(network.history, int(network.history.size()));
        m_statusLabel->setText(state.cohort ? QString() : tr("Read some visits to train on."));
    }
    showScores(network.scores, tr("Scores when it was trained"));
    updateButtons();
}

QString GBertTrainingPanel::getCheckpointPath() const
{
    return m_outputPathEdit->text().trimmed() + ".checkpoint";
}

void GBertTrainingPanel::updateButtons()
{
    const bool hadFocus = m_startButton->hasFocus() || m_cancelButton->hasFocus();
    m_form->setEnabled(!m_runningJob);
    m_startButton->setText(findCheckpointFiles(getCheckpointPath()).isEmpty() ? tr("Train") : tr("Resume"));
    m_startButton->setEnabled(m_state.cohort != nullptr);
    m_startButton->setVisible(!m_runningJob);
    m_cancelButton->setVisible(m_runningJob.has_value());
    m_evaluateButton->setVisible(m_state.recommender && m_state.displayedCohort);
    if (hadFocus)
        (m_runningJob ? m_cancelButton : m_startButton)->setFocus();
}

bool GBertTrainingPanel::confirmOutputPath()
{
    const QString outputPath = m_outputPathEdit->text().trimmed();
    if (!outputPath.isEmpty())
        return !QFile::exists(outputPath) ||
               askForConfirmation(this, tr("%1 exists. Replace it once training has ended?").arg(outputPath),
                                  tr("Replace it"));
    m_outputPathEdit->setText(
        askForOutputPath(this, tr("Save the medication model"), "medication.safetensors", getNetworkFileFilter()));
    return !m_outputPathEdit->text().isEmpty();
}

void GBertTrainingPanel::startTraining()
{
    if (!confirmOutputPath())
        return;
    const QString path = m_outputPathEdit->text().trimmed();
    QSettings().setValue("medication/network", path);
    GBertTrainingOptions options{.network{.usesOntology = m_ontologyCheckBox->isChecked(),
                                          .pretrains = m_pretrainCheckBox->isChecked(),
                                          .seed = quint64(m_seedSpinBox->value())},
                                 .roundCount = m_roundsSpinBox->value(),
                                 .runsAblations = m_ablationsCheckBox->isChecked(),
                                 .threadCount = QThread::idealThreadCount(),
                                 .checkpointPath = getCheckpointPath()};
    JobRunner &jobs = m_session.jobRunner;
    const JobRunner::Job job{tr("Training G-BERT"), this,
                             [this](const QString &errorMessage) { handleStopped(errorMessage); }};
    const auto onStatus =
        jobs.makeProgressCallback<GBertTrainingStatus>(job, [this](const GBertTrainingStatus &status) {
            m_statusLabel->setText(status.formatProgress());
            if (!status.method.isEmpty())
                showCurves(status.history, status.epochCount);
        });
    const auto task = [path, options, onStatus, cohort = m_state.cohort,
                       protectedPaths = m_state.inputFiles + QStringList{m_session.project.getProject().getPath()}](
                          const Progress &progress) {
        checkOutputPath(path, protectedPaths);
        OutputFile output(path); // Opened first, so that an unwritable directory fails before training.
        TrainedNetwork network = medication::trainGBert(*cohort, options, onStatus, progress);
        output.write(network.serialize());
        output.commit();
        for (const QString &file : findCheckpointFiles(options.checkpointPath))
            QFile::remove(file);
        return std::make_shared<const Recommender>(std::move(network));
    };
    m_statusLabel->setText(tr("Starting…"));
    m_runningJob = jobs.start(job, task, [this, path](const RecommenderPtr &recommender) {
        m_runningJob.reset();
        updateButtons();
        m_session.notifier.postStatus(tr("Saved %1.").arg(path));
        emit trained(recommender);
    });
    updateButtons();
}

void GBertTrainingPanel::handleStopped(const QString &errorMessage)
{
    m_runningJob.reset();
    m_statusLabel->setText(findCheckpointFiles(getCheckpointPath()).isEmpty()
                               ? tr("Stopped.")
                               : tr("Stopped. With the same visits and settings, Resume goes on from here."));
    updateButtons();
    if (!errorMessage.isEmpty())
        m_session.notifier.reportError(errorMessage);
}

void GBertTrainingPanel::startEvaluation()
{
    m_evaluationJob.start(
        tr("Scoring"),
        [state = m_state](const Progress &progress) {
            return state.recommender->evaluate(*state.displayedCohort, progress);
        },
        [this](const std::vector<NamedScores> &scores) { showScores(scores, tr("Scores on these visits")); });
}

void GBertTrainingPanel::showCurves(const std::vector<EpochMetrics> &history, int epochCount)
{
    for (const auto &[plot, value] :
         {std::pair(m_lossPlot, &EpochMetrics::loss), std::pair(m_validationPlot, &EpochMetrics::prAuc)}) {
        std::vector<Plot::Series> series{{tr("Fine-tuning"), Plot::Shape::LineWithDots, theme::getPositiveColor()},
                                         {tr("Pre-training"), Plot::Shape::Diamond, theme::getNegativeColor()}};
        double maxPlottedValue = 0;
        for (std::size_t i = 0; i < history.size(); ++i) {
            series[history[i].isPretraining ? 1 : 0].points.push_back({double(i + 1), history[i].*value});
            maxPlottedValue = std::max(maxPlottedValue, history[i].*value);
        }
        // Leaves space for the legend.
        plot->setRanges(QRectF(0, 0, epochCount + 1, 1.35 * std::max(maxPlottedValue, 1e-6)));
        plot->setSeries(series);
    }
}

void GBertTrainingPanel::showScores(const std::vector<NamedScores> &scores, const QString &heading)
{
    QList<QList<Cell>> rows;
    for (const NamedScores &methodScores : scores) {
        QList<Cell> &cells = rows.emplace_back(QList<Cell>{methodScores.getDisplayName()});
        const Scores &values = methodScores.scores;
        for (std::size_t i = 0; i < metricFields.size(); ++i) {
            Cell &cell = cells.emplace_back(Cell::fromDecimal(values.*metricFields.at(i).value, 3));
            if (i < values.intervals.size())
                cell.text = Estimate{values.*metricFields.at(i).value, values.visitCount, values.intervals[i].first,
                                     values.intervals[i].second}
                                .formatWithInterval();
        }
        cells.append(Cell::fromCount(values.visitCount));
    }
    m_scoresTable->setRows(rows);
    m_scoresHeading->setText(
        scores.empty()
            ? tr("Scores")
            : tr("%1, for %Ln visit(s) of test patients", nullptr, int(scores.front().scores.visitCount)).arg(heading));
}

} // namespace catscope
