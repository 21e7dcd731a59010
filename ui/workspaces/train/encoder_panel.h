#pragma once

#include "core/services/encoder_tuning.h"
#include "ui/session/session.h"
#include "ui/workspaces/train/encoder_form.h"

namespace catscope {

class Plot;

/// Fine-tunes an encoder on the project's documents, with a loss curve, Cancel and Resume, and lets the user add the
/// result to the model.
class EncoderPanel : public QWidget {
    Q_OBJECT
public:
    explicit EncoderPanel(Session &session);

private:
    QString getCheckpointPath() const;
    void startTraining();
    void showStatus(const EncoderTrainingStatus &status);
    void handleStopped(const QString &errorMessage);
    void applyResult(bool activatesLinker);
    void reset();
    void updateButtons();

    Session &m_session;
    EncoderForm *m_form = new EncoderForm;
    QLabel *m_statusLabel = createLabel({}, TextStyle::Plain, "encoderStatus");
    Plot *m_lossPlot;
    QPushButton *m_startButton;
    QPushButton *m_cancelButton;
    QPushButton *m_discardButton;
    QPushButton *m_keepButton;
    QPushButton *m_useButton;
    std::optional<Progress> m_runningJob;
    std::optional<EncoderTuningResult> m_result;
    QString m_packFingerprint; ///< Identifies the pack that the run was started for.
};

} // namespace catscope
