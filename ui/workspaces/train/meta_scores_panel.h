#pragma once

#include "core/evaluation/meta_evaluation.h"
#include "ui/widgets/table.h"

namespace catscope {

/// Shows the scores of each meta-annotation value, and the confusion matrix of the selected row's task.
class MetaScoresPanel : public QWidget {
    Q_OBJECT
public:
    MetaScoresPanel();

    /// `before` is null for an evaluation without training.
    void showScores(const MetaScores *before, const MetaScores &after);

private:
    void showConfusionMatrix(int row);

    Table *m_scores;
    Table *m_matrix = nullptr;
    std::vector<QString> m_taskByRow;
    MetaScores m_scoresByTask;
};

} // namespace catscope
