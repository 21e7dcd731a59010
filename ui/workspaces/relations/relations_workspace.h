#pragma once

#include "core/relations/sources.h"
#include "ui/workspaces/base/model_workspace.h"
#include "ui/workspaces/relations/relation_details.h"
#include "ui/workspaces/relations/relation_tables.h"

namespace catscope {

/// Extracts relations between the project's linked concepts, records the user's verdicts, and retrains on them.
class RelationsWorkspace : public ModelWorkspace {
    Q_OBJECT

public:
    RelationsWorkspace(Session &session, FileCommands &files);

protected:
    void refresh() override;

private:
    QAction *addCommand(const QString &name, const QString &text, const QList<QKeySequence> &keys,
                        const std::function<void()> &handler, const QString &icon = {});
    QWidget *createResultsPage();
    void markOutdated();
    void editExtractionConfig();
    void startAnalysis();
    void showAnalysis(const AnalysisPtr &analysis);
    void setVerdict(std::optional<bool> isConfirmed);
    void exportResults();

    FileCommands &m_commands;
    relations::Verdicts m_verdicts;
    AnalysisPtr m_analysis;
    int m_projectRevision = 0; ///< Incremented on every project change, to detect an outdated analysis.
    int m_analyzedRevision = 0;
    QAction *m_configureAction;
    QStackedWidget *m_pages = new QStackedWidget;
    EmptyState *m_emptyState = new EmptyState;
    QLabel *m_configLabel = createLabel({}, TextStyle::Bold, "relationQuestion");
    QLabel *m_summary = createLabel({}, TextStyle::Muted, "relationSummary");
    QLabel *m_outdatedLabel = createCaption(tr("The project has changed since"), TextStyle::Plain, "relationsOutdated");
    RelationTables *m_tables;
    RelationDetails *m_details;
    LatestJob m_analysisJob{getSession().jobRunner, this};
};

} // namespace catscope
