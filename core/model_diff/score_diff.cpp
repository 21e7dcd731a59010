#include "core/model_diff/score_diff.h"

#include "core/evaluation/evaluation_report.h"

#include <algorithm>

namespace catscope {

QString ScoreDiff::formatSummary() const
{
    return Tr::tr("On %Ln annotated document(s), F1 changes from %1 to %2: %L3 spans fixed, %L4 broken.", nullptr,
                  int(documentCount))
               .arg(before.f1.formatWithInterval(), after.f1.formatWithInterval())
               .arg(fixedCount)
               .arg(brokenCount) +
           ' ' + pairedTest.formatSummary();
}

QJsonObject ScoreDiff::toJson() const
{
    return {{"documents", documentCount},   {"before", scoresToJson(before)},
            {"after", scoresToJson(after)}, {"f1_difference", pairedTest.f1Difference},
            {"p_value", pairedTest.pValue}, {"fixed_count", fixedCount},
            {"broken_count", brokenCount}};
}

ScoreDiff compareScores(const Model &before, const LinkerOptions &optionsBefore, const Model &after,
                        const AnnotatedSets &sets, std::vector<PredictionChange> *predictionChanges,
                        const Progress &progress)
{
    const Evaluation evaluationBefore = evaluateModel(before, optionsBefore, sets, progress.createStep(0, 2));
    const Evaluation evaluationAfter =
        evaluateModel(after, resolveLinkerOptions(after.getConfig()), sets, progress.createStep(1, 2));
    std::vector<PredictionChange> changes = findPredictionChanges(evaluationBefore, evaluationAfter);
    const qint64 fixedCount = std::ranges::count(changes, true, &PredictionChange::isFixed);
    const ScoreDiff diff{evaluationAfter.getDocumentCount(),
                         computeOverallScores(evaluationBefore),
                         computeOverallScores(evaluationAfter),
                         runPairedTest(evaluationBefore, evaluationAfter),
                         fixedCount,
                         std::ssize(changes) - fixedCount};
    if (predictionChanges)
        *predictionChanges = std::move(changes);
    return diff;
}

} // namespace catscope
