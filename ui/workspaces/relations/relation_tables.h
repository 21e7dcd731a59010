#pragma once

#include "ui/session/job_runner.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/relations/concept_graph.h"

class QTabWidget;

namespace catscope {

/// Separate tables of predicted relations and hypotheses, with a shared search field.
class RelationTables : public QWidget {
    Q_OBJECT

public:
    /// `verdicts` must outlive it.
    RelationTables(JobRunner &jobs, const relations::Verdicts &verdicts);

    /// Keeps the current relation selected if `analysis` contains it.
    void showAnalysis(const AnalysisPtr &analysis);
    /// Returns the analysis of the displayed rows.
    const AnalysisPtr &getAnalysis() const { return m_displayedAnalysis; }
    const relations::ResultItem *getCurrentItem() const;
    void showVerdicts();
    void selectNextRow();
    void sortByNextColumn();
    /// Selects the relation `relationKey` when the running search finishes.
    void setPendingSelection(const relations::RelationKey &relationKey) { m_pendingSelection = relationKey; }

signals:
    void currentItemChanged();

private:
    Table *getCurrentTable() const;
    void startSearch();
    void showSelections(const AnalysisPtr &analysis, std::array<relations::ResultSelection, 2> selections);
    void showPage();
    Cell createCell(const relations::ResultItem &item, int column) const;
    Cell createVerdictCell(const relations::ResultItem &item) const;

    const relations::Verdicts &m_verdicts;
    AnalysisPtr m_requestedAnalysis;
    AnalysisPtr m_displayedAnalysis;
    relations::RelationKey m_pendingSelection;
    std::array<relations::ResultSelection, 2> m_selections;
    QLineEdit *m_search = createLineEdit(tr("Search by concept name or id"), "relationSearch");
    QTabWidget *m_tabs;
    std::array<Table *, 2> m_tables;
    QLabel *m_noticeLabel = createLabel({}, TextStyle::Muted, "relationRemark");
    LatestJob m_searchJob;
};

} // namespace catscope
