#include "core/medication/trained_network.h"

#include "core/base/cbor.h"
#include "core/base/json.h"
#include "core/medication/network_weights.h"
#include "core/serialization/safetensors.h"

namespace catscope::medication {

namespace {

constexpr int networkFormatVersion = 1;
const QString networkMetadataKey = u"catscope_medication"_s;

QJsonObject codeListToJson(const CodeList &codeList)
{
    QJsonArray codes;
    QJsonArray edges;
    for (const Code &code : codeList.codes)
        codes.append(QJsonArray{code.id, code.name});
    for (const auto &[child, parent] : codeList.edges)
        edges.append(QJsonArray{child, parent});
    return {{"codes", codes}, {"links", edges}};
}

CodeList codeListFromJson(const QJsonValue &json, CodeKind kind)
{
    CodeList codeList;
    for (const QJsonValue &code : json["codes"].toArray())
        codeList.codes.push_back({toQString(code[0].toString().toStdString()), code[1].toString()});
    for (const QJsonValue &edge : json["links"].toArray())
        codeList.edges.emplace_back(edge[0].toString(), edge[1].toString());
    const QByteArray field = (getCodeKindKey(kind) + u".codes"_s).toUtf8();
    validateStoredRange((field + ".length").constData(), double(codeList.codes.size()), 1,
                        double(maxDistinctCodeCounts.at(kind)));
    if (const auto code = std::ranges::adjacent_find(codeList.codes, std::greater_equal(), &Code::id);
        code != codeList.codes.end())
        throwInvalidStoredField(field.constData(), Tr::tr("out of order after “%1”").arg(code->id.left(40)),
                                Tr::tr("distinct codes in ascending order"));
    return codeList;
}

} // namespace

QString NetworkOptions::getMethodKey() const
{
    return usesOntology ? (pretrains ? "g_bert" : "no_pretraining") : (pretrains ? "no_ontology" : "neither");
}

QJsonArray historyToJson(std::span<const EpochMetrics> history)
{
    QJsonArray json;
    for (const EpochMetrics &epoch : history)
        json.append(QJsonObject{{"pretraining", epoch.isPretraining},
                                {"loss", epoch.loss},
                                {"pr_auc", epoch.prAuc},
                                {"merit", epoch.selectionMetric}});
    return json;
}

std::vector<EpochMetrics> historyFromJson(const QJsonValue &json)
{
    std::vector<EpochMetrics> history;
    for (const QJsonValue &epoch : json.toArray())
        history.push_back({epoch["pretraining"].toBool(), epoch["loss"].toDouble(), epoch["pr_auc"].toDouble(),
                           epoch["merit"].toDouble()});
    return history;
}

QByteArray TrainedNetwork::serialize() const
{
    QJsonArray rows;
    std::ranges::transform(scores, std::back_inserter(rows), &NamedScores::toJson);
    QJsonObject json{{"format", networkFormatVersion},
                     {"width", options.hiddenSize},
                     {"ontology", options.usesOntology},
                     {"pretraining", options.pretrains},
                     {"seed", QString::number(options.seed)},
                     {"curve", historyToJson(history)},
                     {"scores", rows}};
    for (const CodeKind kind : codeKinds)
        json[getCodeKindKey(kind)] = codeListToJson(codeLists[kind]);
    return toSafetensors({weights, {{networkMetadataKey, toCompactJsonString(json)}}}, TensorDataType::Float32);
}

TrainedNetwork TrainedNetwork::parse(const QByteArray &bytes)
{
    const QString metadataJson = parseSafetensorsMetadata(bytes)[networkMetadataKey].toString();
    if (metadataJson.isEmpty())
        throw Error(Tr::tr("is not a medication model of Catscope’s"));
    const QJsonValue json = parseJson(metadataJson.toUtf8());
    if (json["format"].toDouble() > networkFormatVersion)
        throw Error(Tr::tr("was saved by a newer Catscope; please upgrade"));
    TrainedNetwork network{{codeListFromJson(json[getCodeKindKey(Diagnosis)], Diagnosis),
                            codeListFromJson(json[getCodeKindKey(Drug)], Drug)},
                           {json["width"].toInt(), json["ontology"].toBool(), json["pretraining"].toBool(),
                            json["seed"].toString().toULongLong()},
                           parseSafetensors(bytes).tensors,
                           historyFromJson(json["curve"])};
    for (const QJsonValue &row : json["scores"].toArray())
        network.scores.push_back(NamedScores::fromJson(row));
    const neural::GBertConfig config =
        makeGBertConfig(network.codeLists, network.options.hiddenSize, network.options.usesOntology);
    validateWeights(network.weights, getTensorShapes(config, false));
    return network;
}

TrainedNetwork TrainedNetwork::read(const QString &path)
{
    return withErrorContext(path, [&] { return parse(readTensorFile(path)); });
}

} // namespace catscope::medication
