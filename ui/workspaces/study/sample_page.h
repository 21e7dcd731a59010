#pragma once

#include "ui/workspaces/study/study_page.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace catscope {

/// Step 3: plans and draws a stratified sample of patients.
class SamplePage : public StudyPage {
    Q_OBJECT
public:
    explicit SamplePage(StudySession &study);

    StudyStepStatus getStatus() const override;
    void refresh() override;

private:
    struct StratumRow {
        QString setId;
        QLabel *nameLabel = nullptr;
        QLabel *populationLabel = nullptr;
        QSpinBox *sizeBox = nullptr;
    };

    QLayout *createOptionsForm();
    /// Null while a new sample is being planned.
    const Sample *getStoredSample() const;
    SampleOptions getOptions() const;
    void showOptions(const SampleOptions &options);
    void markModified();
    void updatePlan();
    void showPlan(const Sample &sample);
    void rebuildStratumRows(const std::vector<Stratum> &strata);
    void drawSample();
    void removeStoredSample();
    void saveBlindness(bool isBlind);

    QComboBox *m_sampleBox;
    QDoubleSpinBox *m_marginBox;
    QDoubleSpinBox *m_accuracyBox;
    QSpinBox *m_seedBox;
    QCheckBox *m_lockedCheckBox;
    QCheckBox *m_blindCheckBox;
    QWidget *m_strataContainer;
    QLabel *m_totalLabel;
    QPushButton *m_drawButton;
    QPushButton *m_removeButton;
    QWidget *m_strataPanel = nullptr;
    std::vector<StratumRow> m_stratumRows;

    std::map<QString, qint64> m_sampleSizes;
    bool m_isPlanningNewSample = false;
    bool m_isModified = false; ///< The controls differ from the stored sample.
    LatestJob m_planningJob{getSession().jobRunner, this};
};

} // namespace catscope
