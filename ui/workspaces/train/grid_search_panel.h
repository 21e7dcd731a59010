#pragma once

#include "core/evaluation/link_counts.h"
#include "core/evaluation/two_step_grid_search.h"
#include "ui/session/session.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

namespace catscope {

/// Displays the best options found by the two-step linker's grid search, and the F1 score of each grid point.
class GridSearchPanel : public QWidget {
    Q_OBJECT
public:
    explicit GridSearchPanel(Session &session);

    void showResult(const TwoStepGridSearchResult &result, const LinkCountComparison &linkCounts, const Model &model);

private:
    void showGrid(const TwoStepGridSearchResult &result);

    LinkerOptions m_bestOptions;
    QLabel *m_heading = createLabel({}, TextStyle::Heading, "fitHeading");
    QLabel *m_recommendationLabel = createLabel({}, TextStyle::Muted, "fitMethod");
    QLabel *m_linkCountLabel = createLabel({}, TextStyle::Plain, "fitLinkCounts");
    QLabel *m_gridCaption = createLabel({}, TextStyle::Muted, "fitGridCaption");
    Table *m_table;
    Plot *m_gridPlot = new Plot("mix-search");
    QPushButton *m_applyButton;
};

} // namespace catscope
