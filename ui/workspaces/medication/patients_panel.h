#pragma once

#include "ui/workspaces/medication/visit_view.h"

namespace catscope {

/// A searchable list of patients, next to the selected patient's visits.
class PatientsPanel : public QWidget {
    Q_OBJECT
public:
    explicit PatientsPanel(JobRunner &jobs);

    void showState(const MedicationState &state);

private:
    void listPatients();

    MedicationState m_state;
    std::vector<const medication::Patient *> m_listedPatients;
    QLineEdit *m_searchEdit = createLineEdit(tr("Search patients"), "patientSearch");
    QComboBox *m_splitComboBox =
        createComboBox(tr("Which patients"), "patientPart",
                       {tr("Training patients"), tr("Validation patients"), tr("Test patients"), tr("All patients")});
    Table *m_table;
    VisitView *m_visitView;
};

} // namespace catscope
