#pragma once

#include "ui/session/job_runner.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/medication/medication_state.h"

class QStringListModel;

namespace catscope {

class Table;
class Timeline;

/// Shows one patient's timeline and, for the selected visit, its diagnoses, the ranked drugs and the attributions of
/// the selected drug.
class VisitView : public QWidget {
    Q_OBJECT
public:
    explicit VisitView(JobRunner &jobs);

    void setState(const MedicationState &state);
    /// `patient` belongs to the state's `displayedCohort`, or is null.
    void showPatient(const medication::Patient *patient);

private:
    const medication::Code &getCode(medication::CodeKind kind, int index) const
    {
        return m_state.displayedCohort->codeLists[kind].codes[index];
    }
    QString joinDisplayNames(medication::CodeKind kind, const medication::CodeSet &codes) const;
    void showVisit();
    void addDiagnosis(const QString &text);
    void requestRecommendation();
    void showDiagnoses();
    void showDrugs();
    void showAttributions();

    MedicationState m_state;
    const medication::Patient *m_patient = nullptr;
    medication::VisitCodes m_recordedCodes;
    medication::CodeSet m_listedDiagnoses;  ///< The recorded diagnoses, then those that were added.
    medication::CodeSet m_checkedDiagnoses; ///< The checked subset of `m_listedDiagnoses`.
    medication::Recommendation m_recommendation;
    std::vector<float> m_baselineProbabilities; ///< The probabilities for the recorded diagnoses.
    std::vector<int> m_rankedDrugs;
    int m_selectedDrug = -1;
    LatestJob m_recommendationJob;

    QLabel *m_headingLabel = createLabel({}, TextStyle::Bold, "visitHeading");
    QLabel *m_attributionsHeading = createCaption({}, TextStyle::Bold, "reasonsHeading");
    QLineEdit *m_addDiagnosisEdit = createLineEdit(tr("Add a diagnosis"), "addDiagnosis");
    QStringListModel *m_completionModel;
    QPushButton *m_resetButton;
    Timeline *m_timeline;
    Table *m_diagnosesTable;
    Table *m_drugsTable;
    Table *m_attributionsTable;
};

} // namespace catscope
