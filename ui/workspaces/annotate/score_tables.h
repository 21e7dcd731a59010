#pragma once

#include "core/linking/explanation.h"
#include "core/model/model.h"
#include "ui/widgets/table.h"

/// Formats the linker's scores for one candidate as table cells.
namespace catscope {

QList<Column> createCandidateColumns();
QList<Cell> createCandidateCells(const Model &model, const MentionExplanation &mention, std::size_t candidateIndex,
                                 bool showsNumbers);

QList<QList<Cell>> createScoreStepCells(const Model &model, const MentionExplanation &mention,
                                        std::size_t candidateIndex);

QList<Column> createWindowColumns();
QList<QList<Cell>> createWindowCells(const Model &model, const MentionExplanation &mention, std::size_t candidateIndex);

} // namespace catscope
