#include "ui/workspaces/train/meta_scores_panel.h"

#include "ui/model_widgets/score_cells.h"

#include <QVBoxLayout>

namespace catscope {

MetaScoresPanel::MetaScoresPanel()
    : m_scores(new Table("metaScores", tr("Meta-annotations"),
                         {{tr("Task")},
                          {tr("Value")},
                          {tr("Labels"), 8, true},
                          createEstimateColumn(tr("Precision")),
                          createEstimateColumn(tr("Recall")),
                          createEstimateColumn(tr("F1")),
                          createEstimateColumn(tr("F1 before"))}))
{
    setAccessibleName(m_scores->accessibleName());
    auto *box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->addWidget(m_scores, 1);
    connect(m_scores, &Table::currentRowChanged, this, &MetaScoresPanel::showConfusionMatrix);
}

void MetaScoresPanel::showScores(const MetaScores *before, const MetaScores &after)
{
    m_scoresByTask = after;
    m_taskByRow.clear();
    QList<QList<Cell>> rows;
    for (const auto &[task, taskScores] : after) {
        const MetaTaskScores earlierScores = before && before->contains(task) ? before->at(task) : MetaTaskScores();
        for (const QString &value : taskScores.values) {
            const ConfusionScores scores = taskScores.scoresByValue.value(value);
            rows.append({task, value, Cell::fromCount(scores.counts.getGoldCount()),
                         createEstimateCell(scores.precision), createEstimateCell(scores.recall),
                         createEstimateCell(scores.f1),
                         createEstimateCell(earlierScores.scoresByValue.value(value).f1)});
            m_taskByRow.push_back(task);
        }
    }
    m_scores->setRows(rows);
    m_scores->setColumnHidden(6, !before);
    showConfusionMatrix(0);
}

void MetaScoresPanel::showConfusionMatrix(int row)
{
    if (row < 0 || row >= std::ssize(m_taskByRow))
        return;
    const QString &task = m_taskByRow[std::size_t(row)];
    const MetaTaskScores &scores = m_scoresByTask.at(task);
    QList<Column> columns{{tr("Confirmed %1").arg(task)}};
    QList<QList<Cell>> rows;
    for (const QString &confirmedValue : scores.values) {
        columns.append({tr("Predicted %1").arg(confirmedValue), 0, true});
        rows.append(QList<Cell>{confirmedValue});
        for (const QString &predictedValue : scores.values)
            rows.back().append(Cell::fromCount(scores.confusionMatrix.value({confirmedValue, predictedValue})));
    }
    delete m_matrix; // The columns of a Table are fixed.
    m_matrix = new Table("metaConfusions", tr("Confusion matrix"), columns);
    m_matrix->setMaxVisibleRows(4);
    m_matrix->setRows(rows);
    layout()->addWidget(m_matrix);
    setTabOrder(m_scores, m_matrix);
}

} // namespace catscope
