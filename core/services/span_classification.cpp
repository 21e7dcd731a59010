#include "core/services/span_classification.h"

namespace catscope {
namespace {

/// Old exports have a list in place of the map by task.
QJsonObject getMetaRecordsByTask(const Annotation &annotation)
{
    const QJsonValue records = annotation.sourceJson["meta_anns"];
    QJsonObject recordsByTask = records.toObject();
    for (const QJsonValue record : records.toArray())
        recordsByTask[record["name"].toString()] = record;
    return recordsByTask;
}

qint64 storePredictions(const MetaAnnotationResult &result, std::size_t spanIndex,
                        const SpanClassificationOptions &options, Annotation &annotation)
{
    qint64 confirmedCount = 0;
    QJsonObject records = getMetaRecordsByTask(annotation);
    for (std::size_t taskIndex = 0; taskIndex < result.classifiers.size(); ++taskIndex) {
        const QString &task = result.classifiers[taskIndex]->getTask();
        const MetaAnnotationPrediction &prediction = result.predictions[taskIndex][spanIndex];
        const bool keepsValue = annotation.metaAnnotations.contains(task) && !options.replacesConfirmedValues;
        confirmedCount += int(keepsValue);
        if (keepsValue || prediction.valueIndex < 0)
            continue;
        const QString value = result.getValue(taskIndex, spanIndex);
        annotation.metaAnnotations.remove(task);
        annotation.suggestedMetaAnnotations[task] = value;
        QJsonObject record{{"name", task},
                           {"value", value},
                           {"acc", prediction.confidence},
                           {"confidence", prediction.confidence},
                           {"validated", false}};
        if (options.includesEvidence)
            record["evidence"] = metaEvidenceToJson(prediction.evidence);
        records[task] = record;
    }
    annotation.sourceJson["meta_anns"] = records;
    return confirmedCount;
}

} // namespace

qint64 classifySpans(const MetaAnnotator &annotator, Corpus &corpus, const SpanClassificationOptions &options)
{
    qint64 confirmedCount = 0;
    for (Collection &collection : corpus.collections) {
        for (const MetaTask &task : annotator.getTasks()) {
            if (std::ranges::find(collection.metaTasks, task.name, &MetaTask::name) == collection.metaTasks.end())
                collection.metaTasks.append(task);
        }
        for (Document &document : collection.documents) {
            const MetaAnnotationResult result = annotator.classify(document, options.includesEvidence);
            for (std::size_t i = 0; i < document.annotations.size(); ++i)
                confirmedCount += storePredictions(result, i, options, document.annotations[i]);
        }
    }
    return confirmedCount;
}

QJsonArray metaEvidenceToJson(std::span<const MetaEvidence> evidence)
{
    static const QStringList kindNames{"trigger", "section", "feature"};
    QJsonArray json;
    for (const MetaEvidence &entry : evidence) {
        QJsonObject record{{"kind", kindNames[entry.kind]}, {"reason", entry.label}};
        if (!entry.span.isEmpty()) {
            record["start"] = entry.span.start;
            record["end"] = entry.span.end;
        }
        if (entry.kind == MetaEvidence::Feature)
            record["weight"] = entry.weight;
        else
            record["scope"] = QJsonArray{entry.scope.start, entry.scope.end};
        json.append(record);
    }
    return json;
}

} // namespace catscope
