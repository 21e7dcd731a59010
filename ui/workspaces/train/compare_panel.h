#pragma once

#include "core/project/versions.h"
#include "core/services/comparison.h"
#include "ui/model_widgets/concordance.h"
#include "ui/session/session.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

namespace catscope {

/// Compares two linkers or model versions on the project: their scores, and the mentions on which their predictions
/// differ.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Session &session);

    /// `versions` must be sorted newest first.
    void setVersions(const std::vector<StoredVersion> &versions);

private:
    void startComparison();
    void showComparison(ModelComparison comparison);
    Cell createLinkCell(int row, int column) const;

    Session &m_session;
    std::array<QComboBox *, 2> m_versionBoxes{};
    std::array<QComboBox *, 2> m_linkerBoxes{};
    QLabel *m_summary = createLabel({}, TextStyle::Muted, "comparisonSummary");
    Table *m_scores;
    Concordance *m_differences;
    ModelComparison m_comparison;
    LatestJob m_comparisonJob{m_session.jobRunner, this};
};

} // namespace catscope
