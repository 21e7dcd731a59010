#pragma once

#include "core/evaluation/statistics.h"

namespace catscope {

QString getMatchingRuleText();
/// Says how many of the model's training documents `evaluation` excludes or includes; empty if there are none.
QString formatTrainingDocumentCounts(const Evaluation &evaluation);
/// Returns precision, recall and F1 with their intervals and sample sizes, on one line.
QString formatScores(const ConfusionScores &scores, qint64 documentCount);

/// Sets `key` to `cui` and "`key`_name" to the concept's name. Each is null if there is none.
void insertConcept(QJsonObject &json, const QString &key, const QString &cui, const Model &model);
QJsonObject scoresToJson(const ConfusionScores &scores);
/// Builds the report of an evaluation of `model` with its `linker`. The examples contain the text of their spans.
QJsonObject createEvaluationReport(const Evaluation &evaluation, const EvaluationScores &scores, const Model &model,
                                   LinkerId linker, qsizetype maxExampleCount);
/// Writes the scores of `report` as a table if `path` ends in .csv, and otherwise the whole report as JSON. A report
/// under the key "before" gives further rows.
void writeEvaluationReport(const QJsonObject &report, const Model &model, const QString &path);

} // namespace catscope
