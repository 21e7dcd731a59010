#include "core/assertion/linear_meta_model.h"

#include "core/assertion/assertion_rules.h"
#include "core/base/cbor.h"
#include "core/base/map_entries.h"

#include <cmath>

namespace catscope {
namespace {

constexpr int metaModelFormatVersion = 1;
constexpr QStringView metaModelStateName = u"meta-annotations";
constexpr QStringView trainingRulesStateName = u"assertion-rules";

LinearMetaModel decodeLinearMetaModel(const QCborValue &stored)
{
    LinearMetaModel model;
    for (const QCborValue &value : stored["values"].toArray())
        model.values.append(value.toString());
    validateStoredRange("values", double(model.values.size()), 1, LinearMetaModel::maxValueCount);
    for (const QCborValue &key : stored["features"].toArray())
        model.featureKeys.intern(key.toString().toStdString());
    const QList<float> weights = decodeFiniteFloats(stored["weights"], "weights");
    validateStoredCount("weights", weights.size(), model.featureKeys.size() * model.values.size());
    model.weights.assign(weights.begin(), weights.end());
    model.documentFingerprints = decodeNumbers<quint64>(stored["documents"]);
    model.labelHashes = decodeNumbers<quint64>(stored["labels"]);
    return model;
}

LinearMetaModels decodeLinearMetaModels(const QByteArray &bytes)
{
    constexpr int maxTaskCount = 1000;
    const QCborValue content = decodeVersionedMap(bytes, metaModelFormatVersion);
    const QCborMap tasks = content["tasks"].toMap();
    validateStoredRange("tasks", double(tasks.size()), 1, maxTaskCount);
    LinearMetaModels models;
    for (const auto &[task, stored] : tasks)
        models.insert(task.toString(), decodeLinearMetaModel(stored));
    return models;
}

} // namespace

std::shared_ptr<const LinearMetaModels> loadLinearMetaModels(const Model &model)
{
    const LinkerState *state = model.findLinkerState(metaModelStateName.toString());
    if (!state)
        return std::make_shared<const LinearMetaModels>();
    return withErrorContext(model.getSource().path, [&] {
        return withErrorContext(metaModelStateName.toString(),
                                [&] { return state->getDecoded<LinearMetaModels>(decodeLinearMetaModels); });
    });
}

void storeLinearMetaModels(ModelEditor &editor, const LinearMetaModels &models)
{
    QCborMap tasks;
    for (const auto &[task, model] : MapEntries(models)) {
        QCborArray featureKeys;
        for (std::uint32_t feature = 0; feature < model.featureKeys.size(); ++feature)
            featureKeys.append(toQString(model.featureKeys[feature]));
        tasks.insert(task, QCborMap{{"values", QCborArray::fromStringList(model.values)},
                                    {"features", featureKeys},
                                    {"weights", encodeNumbers(model.weights)},
                                    {"documents", encodeNumbers(model.documentFingerprints)},
                                    {"labels", encodeNumbers(model.labelHashes)}});
    }
    const QCborMap content{{"format", metaModelFormatVersion}, {"tasks", tasks}};
    editor.setLinkerState(metaModelStateName.toString(), content.toCborValue().toCbor());
}

QString loadTrainingRules(const Model &model)
{
    const LinkerState *state = model.findLinkerState(trainingRulesStateName.toString());
    if (!state)
        return {};
    const auto decode = [](const QByteArray &bytes) {
        const QCborValue content = decodeVersionedMap(bytes, metaModelFormatVersion);
        QString rules = content["rules"].toString();
        AssertionRules::load(rules);
        return rules;
    };
    return *withErrorContext(model.getSource().path, [&] {
        return withErrorContext(trainingRulesStateName.toString(), [&] { return state->getDecoded<QString>(decode); });
    });
}

void storeTrainingRules(ModelEditor &editor, const QString &customRules)
{
    if (customRules.isEmpty())
        return;
    QStringList lines = customRules.split('\n');
    for (QString &line : lines)
        line = line.section('#', 0, 0);
    const QCborMap content{{"format", metaModelFormatVersion}, {"rules", lines.join('\n')}};
    editor.setLinkerState(trainingRulesStateName.toString(), content.toCborValue().toCbor());
}

void applySoftmax(std::span<float> logits)
{
    const float maxLogit = std::ranges::max(logits);
    float sum = 0;
    for (float &logit : logits) {
        logit = std::exp(logit - maxLogit);
        sum += logit;
    }
    for (float &logit : logits)
        logit /= sum;
}

} // namespace catscope
