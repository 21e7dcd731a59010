#pragma once

#include "ui/widgets/widgets.h"
#include "ui/workspaces/errors/diagnosis_concordance.h"

namespace catscope {

/// Shows the scores under each matching rule, for the development documents and for the test set.
class MatchScoresPanel : public QWidget {
    Q_OBJECT
public:
    explicit MatchScoresPanel(Session &session);

    /// `diagnosis` may be null.
    void showDiagnosis(const DiagnosisPtr &diagnosis);

signals:
    void testSetRequested();

private:
    void exportReport();

    Session &m_session;
    DiagnosisPtr m_diagnosis;
    QLabel *m_developmentLabel = createLabel({}, TextStyle::Muted, "developmentNote");
    Table *m_developmentTable;
    QLabel *m_testLabel = createLabel({}, TextStyle::Muted, "testSetNote");
    Table *m_testTable;
    QLabel *m_comparisonLabel = createLabel({}, TextStyle::Plain, "testSetComparison");
    QPushButton *m_testSetButton;
    QPushButton *m_exportButton;
};

} // namespace catscope
