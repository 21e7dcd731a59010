#pragma once

#include "core/services/study_results.h"
#include "ui/workspaces/study/study_page.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace catscope {

class PatientEvidenceView;

/// Step 6: the patient table with the evidence of each cell, and the exports.
class StudyResultsPage : public StudyPage {
    Q_OBJECT
public:
    explicit StudyResultsPage(StudySession &study);

    StudyStepStatus getStatus() const override;
    void refresh() override;

private:
    QLayout *createExportButtons();
    bool isCellHidden(std::size_t patientIndex, qsizetype setIndex) const;
    void rebuildTable();
    bool matchesFilter(std::size_t patientIndex) const;
    void showRows();
    Cell createCell(std::size_t patientIndex, int column) const;
    void showEvidence();
    void exportResult(QString StudyOutputPaths::*member, const QString &title, const QString &defaultFileName,
                      const QString &filter);

    QLineEdit *m_searchEdit;
    QComboBox *m_filterBox;
    QLabel *m_countLabel;
    QWidget *m_tableContainer;
    Table *m_table = nullptr;
    QLabel *m_evidenceLabel;
    PatientEvidenceView *m_evidenceView;

    std::shared_ptr<const StudyOverview> m_shownOverview;
    QStringList m_setNames;
    std::vector<std::size_t> m_patientIndices; ///< By table row.
    std::vector<bool> m_hiddenCells;           ///< Indexed by [patient][set].
    bool m_isExported = false;                 ///< Since the last edit.
};

} // namespace catscope
