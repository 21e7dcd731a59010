#include "ui/model_widgets/score_cells.h"

namespace catscope {

Column createEstimateColumn(const QString &heading)
{
    return {heading, 18, true, Tr::tr("With its 95% confidence interval, from a bootstrap by document")};
}

Cell createEstimateCell(const Estimate &estimate)
{
    Cell cell(estimate.formatWithInterval());
    cell.isMuted = estimate.sampleSize == 0;
    cell.sortValue = estimate.sampleSize == 0 ? -1 : estimate.value;
    cell.toolTip = Tr::tr("%1, n = %L2").arg(cell.text).arg(estimate.sampleSize);
    return cell;
}

QList<Column> createScoreColumns()
{
    return {{Tr::tr("Mentions"), 9, true, Tr::tr("The annotations that recall is computed on")},
            {Tr::tr("Links"), 7, true, Tr::tr("The links that precision is computed on")},
            createEstimateColumn(Tr::tr("Precision")),
            createEstimateColumn(Tr::tr("Recall")),
            createEstimateColumn(Tr::tr("F1"))};
}

QList<Cell> createScoreCells(const ConfusionScores &scores)
{
    return {Cell::fromCount(scores.recall.sampleSize), Cell::fromCount(scores.precision.sampleSize),
            createEstimateCell(scores.precision), createEstimateCell(scores.recall), createEstimateCell(scores.f1)};
}

} // namespace catscope
