#include "ui/workspaces/medication/patients_panel.h"

#include "ui/widgets/focus.h"
#include "ui/widgets/table.h"

namespace catscope {

using namespace medication;

constexpr int allPatientsIndex = 3; // The combo box entry after the DatasetSplit values.

PatientsPanel::PatientsPanel(JobRunner &jobs)
    : m_table(new Table("patients", tr("Patients"), {{tr("Patient")}, {tr("Visits"), 8, true}})),
      m_visitView(new VisitView(jobs))
{
    m_table->forwardNavigationKeysFrom(m_searchEdit);
    m_table->setEmptyText(tr("No patient matches."));
    m_splitComboBox->setCurrentIndex(int(PatientSplit::Test));
    m_splitComboBox->setToolTip(formatPlainToolTip(tr("The model has not learned from the test patients.")));
    connect(m_searchEdit, &QLineEdit::textChanged, this, [this] {
        m_splitComboBox->setCurrentIndex(allPatientsIndex);
        listPatients();
    });
    connect(m_splitComboBox, &QComboBox::currentIndexChanged, this, &PatientsPanel::listPatients);
    connect(m_table, &Table::currentRowChanged, this,
            [this](int row) { m_visitView->showPatient(row < 0 ? nullptr : m_listedPatients[row]); });
    setContentLayout(this, createVBox({createSplitter(
                               {createPanel(createVBox({m_searchEdit, m_splitComboBox, ExpandingWidget{m_table}}), 10),
                                createPanel(createVBox({m_visitView}), 10)},
                               {28 * fontMetrics().horizontalAdvance('0'), 0})}));
    setInitialFocus(this, m_searchEdit);
}

void PatientsPanel::showState(const MedicationState &state)
{
    m_table->setRows({});
    m_visitView->setState(state);
    m_state = state;
    m_splitComboBox->setVisible(state.recommender != nullptr);
    listPatients();
}

void PatientsPanel::listPatients()
{
    m_table->setRows({});
    m_listedPatients.clear();
    const QString query = m_searchEdit->text().trimmed();
    const bool includesAllSplits = !m_state.recommender || m_splitComboBox->currentIndex() == allPatientsIndex;
    for (const Patient &patient :
         m_state.displayedCohort ? std::span(m_state.displayedCohort->patients) : std::span<const Patient>()) {
        if (patient.id.contains(query, Qt::CaseInsensitive) &&
            (includesAllSplits || getSplit(patient, m_state.recommender->getTrainedNetwork().options.seed) ==
                                      PatientSplit(m_splitComboBox->currentIndex())))
            m_listedPatients.push_back(&patient);
    }
    m_table->setRows(m_listedPatients.size(), [this](int row, int column) {
        return column == 0 ? Cell(m_listedPatients[row]->id)
                           : Cell::fromCount(std::ssize(m_listedPatients[row]->visits));
    });
    m_listedPatients.empty() ? m_visitView->showPatient(nullptr) : m_table->setCurrentRow(0);
}

} // namespace catscope
