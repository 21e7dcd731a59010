#pragma once

#include "ui/widgets/widgets.h"
#include "ui/workspaces/relations/passage_view.h"

class QTabWidget;

namespace catscope {

class Table;

/// Details of one prediction or hypothesis: its feature contributions, evidence sentences, and the graph around one of
/// its concepts.
class RelationDetails : public QWidget {
    Q_OBJECT

public:
    /// `verdicts` must outlive it.
    RelationDetails(Session &session, const relations::Verdicts &verdicts);
    /// Clears the view if `analysis` is null.
    void showItem(const AnalysisPtr &analysis, const relations::ResultItem &item);
    void showGraph();
    void switchView();

private:
    QString formatPredictionSummary(const relations::RelationPrediction &prediction) const;
    void showContributions();
    void centerOnEntity(relations::Index entity);

    Session &m_session;
    const relations::Verdicts &m_verdicts;
    AnalysisPtr m_analysis;
    relations::ResultItem m_item;
    relations::Index m_centerEntity = noId;
    QLabel *m_title = createLabel({}, TextStyle::Heading, "relationTitle");
    QLabel *m_summaryLabel = createLabel({}, TextStyle::Muted, "relationAccount");
    Table *m_contributionTable;
    QTabWidget *m_tabs;
    PassageView *m_passages;
    ConceptGraph *m_graph = new ConceptGraph;
    LatestJob m_graphJob{m_session.jobRunner, this};
};

} // namespace catscope
