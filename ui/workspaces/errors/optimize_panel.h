#pragma once

#include "core/services/project_optimization.h"
#include "ui/session/session.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

class QCheckBox;
class QStackedWidget;

namespace catscope {

class DiffTables;
class FileCommands;

/// Optimizes the open model for MedCAT's own linkers, and shows the changes before they are kept.
class OptimizePanel : public QWidget {
    Q_OBJECT
public:
    OptimizePanel(Session &session, FileCommands &fileCommands);

private:
    QWidget *createResultPage();
    void selectAnnotationFile();
    void startOptimization();
    void showResult(std::shared_ptr<const OptimizationResult> result);
    Cell getUsageCell(const NameChange &change, int column) const;
    void updateButtons();

    Session &m_session;
    FileCommands &m_fileCommands;
    QComboBox *m_sourceBox;
    QCheckBox *m_distillationBox;
    QStackedWidget *m_pages;
    QLabel *m_verdict = createLabel({}, TextStyle::Heading, "optimizeVerdict");
    QLabel *m_summary = createLabel({}, TextStyle::Muted, "optimizeSummary");
    DiffTables *m_tabs;
    QPushButton *m_discardButton = nullptr;
    QPushButton *m_keepButton = nullptr;
    QPushButton *m_saveButton = nullptr;
    std::shared_ptr<const OptimizationResult> m_result;
    LatestJob m_optimizationJob{m_session.jobRunner, this};
};

} // namespace catscope
