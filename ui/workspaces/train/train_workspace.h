#pragma once

#include "core/services/training_run.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/base/model_workspace.h"

namespace catscope {

class ComparePanel;
class EncoderPanel;
class GridSearchPanel;
class ResultPanel;
class TrainingForm;

/// Workspace that runs training, evaluation and grid search, shows the result before it is kept, and lists the model
/// versions.
class TrainWorkspace : public ModelWorkspace {
    Q_OBJECT
public:
    TrainWorkspace(Session &session, FileCommands &fileCommands);

protected:
    void refresh() override;

private:
    QWidget *createVersionsPanel();
    void startRun(TrainingRequest::Operation purpose);
    /// Widens the sidebar to fit long translations. The buttons have their final size only once they are shown.
    void adjustSidebarWidth();
    void clearResult();
    void discardStaleResult();
    void startLinkerSearch(const std::shared_ptr<const TrainingRun> &run);

    FileCommands &m_fileCommands;
    TrainingForm *m_form;
    QWidget *m_sidebar;
    QSplitter *m_splitter;
    QStackedWidget *m_resultPages;
    ResultPanel *m_resultPanel;
    GridSearchPanel *m_gridSearchPanel;
    ComparePanel *m_comparePanel;
    EncoderPanel *m_encoderPanel;
    std::optional<LinkerId> m_lastModelLinker;
    Table *m_versions;
    QStringList m_versionIds;
    ModelPtr m_resultBaseModel;
    LatestJob m_runJob{getSession().jobRunner, this};
};

} // namespace catscope
