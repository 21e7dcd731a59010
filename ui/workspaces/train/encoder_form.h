#pragma once

#include "core/linkers/encoder/encoder_training.h"
#include "ui/widgets/widgets.h"

class QCheckBox;
class QSpinBox;

namespace catscope {

struct EncoderTrainingRequest {
    EncoderTrainingOptions options;
    QStringList documentFiles; ///< In addition to the project's documents.
    bool usesAnnotations = true;
};

/// The form for the base model, training data and step count. Its values persist in QSettings, because resuming a run
/// requires the same options.
class EncoderForm : public QWidget {
    Q_OBJECT
public:
    EncoderForm();

    EncoderTrainingRequest getRequest() const;
    void saveSettings() const;
    void setHasEncoder(bool hasEncoder);

private:
    QLineEdit *m_baseModelEdit = createLineEdit({}, "encoderDirectory");
    QLineEdit *m_documentFilesEdit = createLineEdit(tr("Optional: more notes help"), "encoderNotes");
    QSpinBox *m_stepCountSpinBox;
    QSpinBox *m_topLayersSpinBox;
    QCheckBox *m_annotationsCheckBox;
    QCheckBox *m_mlmCheckBox;
};

} // namespace catscope
