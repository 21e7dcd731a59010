#pragma once

#include "core/linking/linker_registry.h"
#include "core/services/training_run.h"
#include "ui/widgets/widgets.h"

class QCheckBox;
class QSpinBox;

namespace catscope {

/// Form for the training data source, validation method, linker and training options.
class TrainingForm : public QWidget {
    Q_OBJECT
public:
    TrainingForm();

    TrainingRequest getRequest() const;
    void selectLinker(LinkerId linker) { m_linker->setCurrentIndex(getLinkerIndex(linker)); }

private:
    QWidget *createOptionsPanel();

    QComboBox *m_source;
    QLineEdit *m_path = createLineEdit(tr("File"), "trainingFile");
    QComboBox *m_validationMethod;
    QComboBox *m_linker = nullptr;
    QSpinBox *m_epochs = nullptr;
    QSpinBox *m_seed = nullptr;
    QCheckBox *m_resetsCounts = nullptr;
    QCheckBox *m_devaluesOthers = nullptr;
    QCheckBox *m_trainsOnFalsePositives = nullptr;
    QCheckBox *m_usesFilters = nullptr;
    QCheckBox *m_includesTrainingDocuments = nullptr;
    QCheckBox *m_allowsNewConcepts = nullptr;
    QCheckBox *m_repeatsLearnedDecisions = nullptr;
};

} // namespace catscope
