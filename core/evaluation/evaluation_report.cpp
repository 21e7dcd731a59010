#include "core/evaluation/evaluation_report.h"

#include "core/base/json.h"
#include "core/io/csv_writer.h"
#include "core/io/output_file.h"
#include "core/text/offset_map.h"

namespace catscope {
namespace {

QJsonValue findConceptName(const Model &model, const QString &cui)
{
    return model.findConcept(cui) == noId ? QJsonValue() : getConceptName(&model, cui);
}

QJsonValue findTypeName(const Model &model, const QString &id)
{
    const TypeId type = model.findType(id.toStdString());
    return type == noId ? QJsonValue() : toQString(model.getTypes()[type].name);
}

QJsonObject scoreMapToJson(const std::map<QString, ConfusionScores> &scoresByKey, const Model &model,
                           QJsonValue (*findName)(const Model &, const QString &))
{
    QJsonObject json;
    for (const auto &[key, scores] : scoresByKey) {
        QJsonObject entry = scoresToJson(scores);
        entry["name"] = findName(model, key);
        json.insert(key, entry);
    }
    return json;
}

QJsonArray errorsToJson(const Evaluation &evaluation, const Model &model, qsizetype maxExampleCount)
{
    QJsonArray examples;
    const Document *indexedDocument = nullptr;
    std::optional<OffsetMap> offsets;
    for (const PredictionError &error : evaluation.errors) {
        if (examples.size() >= maxExampleCount)
            break;
        if (std::exchange(indexedDocument, error.document) != error.document || !offsets)
            offsets.emplace(error.document->text);
        QJsonObject example{{"document", error.document->name},
                            {"start", error.span.start},
                            {"end", error.span.end},
                            {"text", toQString(offsets->slice(error.span))}};
        insertConcept(example, "expected", error.expectedCui, model);
        insertConcept(example, "found", error.predictedCui, model);
        examples.append(example);
    }
    return examples;
}

const QStringList reportMetricKeys{"precision", "recall", "f1"};
const QStringList reportCountKeys{"true_positives", "false_positives", "false_negatives"};

QByteArray formatScoreRow(QStringList cells, const QJsonValue &scores)
{
    for (const QString &metric : reportMetricKeys) {
        const QJsonValue interval = scores["confidence_intervals"][metric];
        const QJsonValue sampleSize = scores["sample_sizes"][metric];
        for (const QJsonValue &value : {scores[metric], interval[0], interval[1]})
            cells.append(sampleSize.toInteger() == 0 ? QString() : QString::number(value.toDouble(), 'f', 4));
        cells.append(jsonToString(sampleSize));
    }
    for (const QString &key : reportCountKeys)
        cells.append(jsonToString(scores[key]));
    return formatCsvRow(cells);
}

QByteArray formatReportRows(const QJsonObject &report, const Model &model, const QString &stage)
{
    QByteArray rows;
    const auto appendRow = [&](const QString &scope, const QString &id, const QString &name, const QJsonValue &scores) {
        if (scores.isObject())
            rows += formatScoreRow({stage, scope, id, name, jsonToString(report["documents"])}, scores);
    };
    if (report.contains("f1"))
        appendRow("overall", {}, {}, report);
    for (const QString &rule : report["relaxed"].toObject().keys())
        appendRow("relaxed", rule, {}, report["relaxed"][rule]);
    appendRow("document_level", {}, {}, report["document_level"]);
    for (const QJsonValue &cause : report["causes"].toArray())
        appendRow("cause", cause["cause"].toString(), {}, cause);
    for (const QString &task : report["meta_annotations"].toObject().keys()) {
        const QJsonValue scoresByValue = report["meta_annotations"][task]["values"];
        for (const QString &value : scoresByValue.toObject().keys())
            appendRow("meta_annotation", task, value, scoresByValue[value]);
    }
    for (const QString &id : report["by_type"].toObject().keys())
        appendRow("type", id, findTypeName(model, id).toString(), report["by_type"][id]);
    for (const QString &cui : report["by_concept"].toObject().keys())
        appendRow("concept", cui, getConceptName(&model, cui), report["by_concept"][cui]);
    return rows;
}

QByteArray formatReportCsv(const QJsonObject &report, const Model &model)
{
    QStringList headings{"stage", "scope", "id", "name", "documents"};
    for (const QString &metric : reportMetricKeys)
        headings << metric << metric + "_lower" << metric + "_upper" << metric + "_n";
    // The byte order mark makes Excel read UTF-8.
    const QByteArray header = "\xEF\xBB\xBF" + formatCsvRow(headings + reportCountKeys);
    if (!report.contains("before"))
        return header + formatReportRows(report, model, "current");
    return header + formatReportRows(report, model, "after") +
           formatReportRows(report["before"].toObject(), model, "before");
}

} // namespace

QString getMatchingRuleText()
{
    return Tr::tr("A link is right when its start, end and concept all match an annotation marked correct or "
                  "alternative. Annotations without exactly one concept are left out. Links at unreviewed, propagated "
                  "or irrelevant spans are not counted, and in an unfinished document only reviewed spans count.");
}

QString formatTrainingDocumentCounts(const Evaluation &evaluation)
{
    QStringList sentences;
    if (evaluation.includedTrainingDocumentCount > 0)
        sentences << Tr::tr("The scores include %Ln document(s) that the model was trained on, so they are too high.",
                            nullptr, int(evaluation.includedTrainingDocumentCount));
    else if (evaluation.excludedTrainingDocumentCount > 0)
        sentences << Tr::tr("Excluded %Ln document(s) that the model was trained on.", nullptr,
                            int(evaluation.excludedTrainingDocumentCount));
    if (evaluation.unlabeledTrainingDocumentCount > 0)
        sentences << Tr::tr("The model was trained on the text of %Ln scored document(s) without labels, so it may "
                            "score lower on new documents.",
                            nullptr, int(evaluation.unlabeledTrainingDocumentCount));
    return sentences.join(' ');
}

QString formatScores(const ConfusionScores &scores, qint64 documentCount)
{
    return Tr::tr("precision %1, recall %2, F1 %3; 95% intervals from %L4 links and %L5 annotations in %Ln document(s)",
                  nullptr, int(documentCount))
        .arg(scores.precision.formatWithInterval(4), scores.recall.formatWithInterval(4),
             scores.f1.formatWithInterval(4))
        .arg(scores.precision.sampleSize)
        .arg(scores.recall.sampleSize);
}

void insertConcept(QJsonObject &json, const QString &key, const QString &cui, const Model &model)
{
    json[key] = cui.isEmpty() ? QJsonValue() : cui;
    json[key + "_name"] = findConceptName(model, cui);
}

QJsonObject scoresToJson(const ConfusionScores &scores)
{
    QJsonObject json{{"true_positives", scores.counts.truePositives},
                     {"false_positives", scores.counts.falsePositives},
                     {"false_negatives", scores.counts.falseNegatives}};
    QJsonObject intervals;
    QJsonObject sampleSizes;
    for (const auto &[key, estimate] :
         {std::pair(u"precision"_s, scores.precision), {u"recall"_s, scores.recall}, {u"f1"_s, scores.f1}}) {
        json[key] = estimate.value;
        intervals[key] = QJsonArray{estimate.lowerBound, estimate.upperBound};
        sampleSizes[key] = estimate.sampleSize;
    }
    json["confidence_intervals"] = intervals;
    json["sample_sizes"] = sampleSizes;
    return json;
}

QJsonObject createEvaluationReport(const Evaluation &evaluation, const EvaluationScores &scores, const Model &model,
                                   LinkerId linker, qsizetype maxExampleCount)
{
    QJsonArray confusions;
    for (const auto &[pair, count] : evaluation.countConfusions()) {
        QJsonObject confusion{{"count", count}};
        insertConcept(confusion, "expected", pair.first, model);
        insertConcept(confusion, "found", pair.second, model);
        confusions.append(confusion);
    }
    QJsonObject json = scoresToJson(scores.overall);
    json["linker"] = getLinkerName(linker);
    json["matching_rule"] = getMatchingRuleText();
    if (model.getConfig().isApproximate())
        json["approximation"] = true;
    json["documents"] = evaluation.getDocumentCount();
    json["excluded_training_documents"] = evaluation.excludedTrainingDocumentCount;
    json["included_training_documents"] = evaluation.includedTrainingDocumentCount;
    json["unlabeled_training_documents"] = evaluation.unlabeledTrainingDocumentCount;
    json["expected_calibration_error"] = evaluation.computeCalibrationError();
    json["by_concept"] = scoreMapToJson(scores.byConcept, model, findConceptName);
    json["by_type"] = scoreMapToJson(scores.byType, model, findTypeName);
    json["confusions"] = confusions;
    json["examples"] = errorsToJson(evaluation, model, maxExampleCount);
    return json;
}

void writeEvaluationReport(const QJsonObject &report, const Model &model, const QString &path)
{
    writeFile(path, path.endsWith(".csv", Qt::CaseInsensitive) ? formatReportCsv(report, model)
                                                               : QJsonDocument(report).toJson());
}

} // namespace catscope
