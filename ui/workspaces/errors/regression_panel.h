#pragma once

#include "core/services/regression_check.h"
#include "ui/model_widgets/concordance.h"

namespace catscope {

/// Checks the open model against the project's pinned cases whenever either changes, also while it is hidden, and
/// reports a new failure in the status bar.
class RegressionPanel : public QWidget {
    Q_OBJECT
public:
    explicit RegressionPanel(Session &session);

signals:
    void resultsChanged(int caseCount, int failureCount);

private:
    void startCheck();
    void showResults(std::vector<RegressionResult> results);
    Cell getCell(int row, int column) const;
    void unpinCurrentCase();

    Session &m_session;
    Concordance *m_cases;
    QPushButton *m_unpinButton;
    std::vector<RegressionResult> m_results; ///< Failures first.
    QString m_reportedVersion;
    LatestJob m_checkJob{m_session.jobRunner, this};
};

} // namespace catscope
