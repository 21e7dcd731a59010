#pragma once

#include "ui/workspaces/study/study_page.h"

class QComboBox;
class QLabel;
class QPushButton;
class QTabWidget;

namespace catscope {

class PatientEvidenceView;

/// Step 5: the accuracy of the model and rule against the reviewers, and the patients on which they differ.
class ValidationPage : public StudyPage {
    Q_OBJECT
public:
    explicit ValidationPage(StudySession &study);

    std::optional<StudyStep> findMissingStep() const override;
    StudyStepStatus getStatus() const override;
    void refresh() override;

private:
    static QList<Column> createOverviewColumns();
    /// Null if there is no sample or no set.
    const SetValidation *getCurrentSet() const;
    ValidationLevel getLevel() const;
    QString formatReviewState(const SetValidation &set) const;
    qint64 getAdditionalPatientCount() const;
    void showCurrentSet();
    void showEvidence();
    void updateEnlargeButton();
    void enlargeSample();

    QComboBox *m_levelBox;
    Table *m_overviewTable;
    QLabel *m_summaryLabel;
    Table *m_detailTable;
    QPushButton *m_enlargeButton;
    Table *m_errorTable;
    PatientEvidenceView *m_evidenceView;
    QTabWidget *m_tabs;
    std::vector<PatientKey> m_errorPatients;
};

} // namespace catscope
