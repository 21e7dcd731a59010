#pragma once

#include "ui/widgets/widgets.h"
#include "ui/workspaces/medication/medication_state.h"

namespace catscope {

class Table;

/// A searchable list of a trained network's codes, next to the codes most similar to the selected one.
class CodesPanel : public QWidget {
    Q_OBJECT
public:
    CodesPanel();

    void showState(const MedicationState &state);

private:
    medication::CodeKind getKind() const { return medication::CodeKind(m_kindComboBox->currentIndex()); }
    const std::vector<medication::Code> &getCodes() const
    {
        return m_recommender->getTrainedNetwork().codeLists[getKind()].codes;
    }
    void listCodes();
    void showNearestCodes(int row);

    medication::RecommenderPtr m_recommender;
    std::vector<int> m_listedCodes;
    std::vector<std::pair<int, float>> m_nearestCodes;
    QLineEdit *m_searchEdit = createLineEdit(tr("Search codes and names"), "codeSearch");
    QComboBox *m_kindComboBox = createComboBox(tr("Kind of code"), "codeKind", {tr("Diagnoses"), tr("Drugs")});
    Table *m_table;
    Table *m_nearestTable;
};

} // namespace catscope
