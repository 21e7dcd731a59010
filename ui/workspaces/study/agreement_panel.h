#pragma once

#include "ui/workspaces/study/study_page.h"

class QLabel;
class QPushButton;

namespace catscope {

/// Shows the annotators' agreement for each task, and imports further annotators.
class AgreementPanel : public QWidget {
    Q_OBJECT
public:
    explicit AgreementPanel(StudySession &study);

    void refresh();

signals:
    void adjudicationRequested();

private:
    void importFile();

    StudySession &m_study;
    QLabel *m_summaryLabel;
    Table *m_scoreTable;
    QPushButton *m_adjudicateButton;
};

} // namespace catscope
