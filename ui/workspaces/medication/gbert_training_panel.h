#pragma once

#include "core/medication/gbert_training.h"
#include "ui/session/session.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/medication/medication_state.h"

class QCheckBox;
class QSpinBox;

namespace catscope {

class Plot;
class Table;

/// Trains G-BERT, with curves, Cancel and Resume, and shows its scores beside the baselines'.
class GBertTrainingPanel : public QWidget {
    Q_OBJECT
public:
    explicit GBertTrainingPanel(Session &session);

    void showState(const MedicationState &state);

signals:
    void trained(const catscope::medication::RecommenderPtr &recommender);

private:
    QWidget *makeForm();
    QString getCheckpointPath() const;
    bool confirmOutputPath();
    void startTraining();
    void handleStopped(const QString &errorMessage);
    void startEvaluation();
    void showCurves(const std::vector<medication::EpochMetrics> &history, int epochCount);
    void showScores(const std::vector<medication::NamedScores> &scores, const QString &heading);
    void updateButtons();

    Session &m_session;
    MedicationState m_state;
    std::optional<Progress> m_runningJob;
    LatestJob m_evaluationJob;
    QWidget *m_form = nullptr;
    QLineEdit *m_outputPathEdit = createLineEdit(tr("Where the trained model is saved"), "networkFile");
    QSpinBox *m_roundsSpinBox = nullptr;
    QSpinBox *m_seedSpinBox = nullptr;
    QCheckBox *m_ontologyCheckBox;
    QCheckBox *m_pretrainCheckBox;
    QCheckBox *m_ablationsCheckBox;
    QLabel *m_statusLabel = createLabel({}, TextStyle::Plain, "scheduleStatus");
    QLabel *m_scoresHeading = createLabel({}, TextStyle::Bold, "scoresHeading");
    QPushButton *m_startButton;
    QPushButton *m_cancelButton;
    QPushButton *m_evaluateButton;
    Plot *m_lossPlot;
    Plot *m_validationPlot;
    Table *m_scoresTable;
};

} // namespace catscope
