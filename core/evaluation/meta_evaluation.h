#pragma once

#include "core/assertion/meta_annotator.h"
#include "core/evaluation/statistics.h"

#include <map>

namespace catscope {

/// Counts by confirmed value, then predicted value. The latter is empty where a MetaCAT gave none.
using MetaConfusionMatrix = QMap<std::pair<QString, QString>, qint64>;

struct MetaTaskScores {
    QString method; ///< See MetaClassifier::getMethod().
    QStringList values;
    MetaConfusionMatrix confusionMatrix;
    QMap<QString, ConfusionScores> scoresByValue; ///< Each value against all others.
};

using MetaScores = std::map<QString, MetaTaskScores>; ///< By task.

/// Compares predictions with confirmed values, for the tasks that have both.
class MetaEvaluation {
public:
    void addDocuments(const MetaAnnotator &annotator, std::span<const Document *const> documents,
                      const Progress &progress = {});
    MetaScores computeTaskScores() const;

private:
    void addPredictions(const Document &document, const MetaAnnotationResult &result, std::size_t taskIndex);

    MetaScores m_tasks; ///< Without `scoresByValue`.
    std::map<QString, std::vector<MetaConfusionMatrix>> m_documentMatricesByTask;
};

QJsonObject metaScoresToJson(const MetaScores &scores);
/// Returns one line for each task, with the F1 of each value.
QStringList formatMetaScores(const MetaScores &scores);

} // namespace catscope
