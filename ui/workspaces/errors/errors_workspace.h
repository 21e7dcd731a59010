#pragma once

#include "ui/widgets/widgets.h"
#include "ui/workspaces/base/model_workspace.h"

class QCheckBox;
class QTabWidget;

namespace catscope {

class CausesPanel;
class ErrorDiagnosis;
class LinkSettingsPanel;
class MatchScoresPanel;

/// Analyzes the model's errors against the project's decisions or a gold file, and hosts the panels that fix them.
class ErrorsWorkspace : public ModelWorkspace {
    Q_OBJECT
public:
    ErrorsWorkspace(Session &session, FileCommands &fileCommands);

protected:
    void refresh() override;

private:
    QWidget *createGoldBar();
    void setGoldPath(const QString &path);
    void startDiagnosis();
    void showDiagnosis(const std::shared_ptr<const ErrorDiagnosis> &diagnosis, const QString &statusText);
    void createTestSet();

    QString m_goldPath; ///< Empty for the project's decisions.
    bool m_holdsOutTestSet = false;
    bool m_isDiagnosisStale = true;
    std::shared_ptr<const ErrorDiagnosis> m_diagnosis;
    Progress m_diagnosisProgress;

    QTabWidget *m_tabs;
    QWidget *m_goldBar = nullptr;
    QLabel *m_summaryLabel = createLabel({}, TextStyle::Plain, "errorSummary");
    QCheckBox *m_trainingDocumentsBox;
    QPushButton *m_useProjectButton = nullptr;
    QPushButton *m_retryButton = nullptr;
    CausesPanel *m_causesPanel;
    MatchScoresPanel *m_scoresPanel;
    LinkSettingsPanel *m_settingsPanel;
};

} // namespace catscope
