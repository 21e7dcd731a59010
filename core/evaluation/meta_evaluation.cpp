#include "core/evaluation/meta_evaluation.h"

#include "core/base/map_entries.h"
#include "core/evaluation/evaluation_report.h"

namespace catscope {
namespace {

ConfusionCounts countOneValue(const MetaConfusionMatrix &matrix, const QString &value)
{
    ConfusionCounts counts;
    for (const auto &[valuePair, count] : MapEntries(matrix)) {
        if (valuePair.first == value)
            (valuePair.second == value ? counts.truePositives : counts.falseNegatives) += count;
        else if (valuePair.second == value)
            counts.falsePositives += count;
    }
    return counts;
}

} // namespace

void MetaEvaluation::addDocuments(const MetaAnnotator &annotator, std::span<const Document *const> documents,
                                  const Progress &progress)
{
    for (std::size_t i = 0; i < documents.size(); ++i) {
        progress.report(i, documents.size());
        if (std::ranges::none_of(documents[i]->annotations, hasConfirmedValues))
            continue;
        const MetaAnnotationResult result = annotator.classify(*documents[i]);
        for (std::size_t taskIndex = 0; taskIndex < result.classifiers.size(); ++taskIndex)
            addPredictions(*documents[i], result, taskIndex);
    }
}

void MetaEvaluation::addPredictions(const Document &document, const MetaAnnotationResult &result, std::size_t taskIndex)
{
    constexpr qsizetype maxValueCount = 200;
    const MetaClassifier &classifier = *result.classifiers[taskIndex];
    MetaConfusionMatrix matrix;
    for (std::size_t i = 0; i < document.annotations.size(); ++i) {
        const QString confirmedValue = document.annotations[i].metaAnnotations.value(classifier.getTask());
        if (hasConfirmedValues(document.annotations[i]) && !confirmedValue.isEmpty())
            ++matrix[{confirmedValue, result.getValue(taskIndex, i)}];
    }
    if (matrix.isEmpty())
        return;
    MetaTaskScores &task = m_tasks[classifier.getTask()];
    task.method = classifier.getMethod();
    task.values += classifier.getValues();
    for (const auto &[valuePair, count] : MapEntries(matrix)) {
        task.values.append(valuePair.first);
        task.confusionMatrix[valuePair] += count;
    }
    task.values.removeDuplicates();
    if (task.values.size() > maxValueCount)
        throw Error(classifier.getTask(),
                    Tr::tr("a task with more than %1 values cannot be scored").arg(maxValueCount));
    m_documentMatricesByTask[classifier.getTask()].push_back(std::move(matrix));
}

MetaScores MetaEvaluation::computeTaskScores() const
{
    MetaScores scores = m_tasks;
    for (auto &[task, taskScores] : scores) {
        for (const QString &value : std::as_const(taskScores.values)) {
            std::vector<ConfusionCounts> countsByDocument;
            for (const MetaConfusionMatrix &matrix : m_documentMatricesByTask.at(task))
                countsByDocument.push_back(countOneValue(matrix, value));
            taskScores.scoresByValue[value] = computeScores(countsByDocument);
        }
    }
    return scores;
}

QJsonObject metaScoresToJson(const MetaScores &scores)
{
    QJsonObject json;
    for (const auto &[task, taskScores] : scores) {
        QJsonObject scoresByValue;
        QJsonObject matrix;
        for (const QString &confirmedValue : taskScores.values) {
            scoresByValue[confirmedValue] = scoresToJson(taskScores.scoresByValue[confirmedValue]);
            QJsonObject row;
            for (const QString &predictedValue : taskScores.values)
                row[predictedValue] = taskScores.confusionMatrix.value({confirmedValue, predictedValue});
            matrix[confirmedValue] = row;
        }
        json[task] =
            QJsonObject{{"method", taskScores.method}, {"values", scoresByValue}, {"confusion_matrix", matrix}};
    }
    return json;
}

QStringList formatMetaScores(const MetaScores &scores)
{
    QStringList lines;
    for (const auto &[task, taskScores] : scores) {
        QStringList parts;
        for (const QString &value : taskScores.values) {
            if (const Estimate f1 = taskScores.scoresByValue[value].f1; f1.sampleSize > 0)
                parts.append(
                    Tr::tr("%1 F1 %2, n = %3").arg(value, f1.formatWithInterval(), QString::number(f1.sampleSize)));
        }
        lines.append(task + ": " + parts.join("; "));
    }
    return lines;
}

} // namespace catscope
