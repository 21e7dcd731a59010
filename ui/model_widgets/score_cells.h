#pragma once

#include "core/evaluation/statistics.h"
#include "ui/widgets/table.h"

namespace catscope {

/// Creates a column that is wide enough for createEstimateCell().
Column createEstimateColumn(const QString &heading);
/// Shows the value with its 95% interval, and the sample size in the tooltip.
Cell createEstimateCell(const Estimate &estimate);
/// Returns the columns for the numbers of links and annotations, precision, recall and F1.
QList<Column> createScoreColumns();
QList<Cell> createScoreCells(const ConfusionScores &scores);

} // namespace catscope
