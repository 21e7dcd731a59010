#include "core/medication/gbert_checkpoint.h"

#include "core/base/json.h"
#include "core/serialization/safetensors.h"

namespace catscope::medication {
namespace {

constexpr int checkpointFormatVersion = 1;
const QString checkpointMetadataKey = u"catscope_medication_checkpoint"_s;

/// Each set of tensors, with the prefix that it is stored under.
auto getTensorGroups(auto &state)
{
    return std::array{std::pair("now/", &state.trainingState.weights),
                      std::pair("moments/", &state.trainingState.moments), std::pair("phase/", &state.phaseBestWeights),
                      std::pair("best/", &state.bestWeights)};
}

} // namespace

QByteArray GBertCheckpoint::serialize() const
{
    const QJsonObject json{{"format", checkpointFormatVersion},
                           {"run", runHash},
                           {"steps", trainingState.stepCount},
                           {"curve", historyToJson(history)}};
    Safetensors file{{}, {{checkpointMetadataKey, toCompactJsonString(json)}}};
    for (const auto &[prefix, tensorGroup] : getTensorGroups(*this)) {
        for (const auto &[name, tensor] : *tensorGroup)
            file.tensors[prefix + name] = tensor;
    }
    return toSafetensors(file, TensorDataType::Float32);
}

std::optional<GBertCheckpoint> GBertCheckpoint::parse(const QByteArray &bytes, const QString &runHash,
                                                      const TensorShapes &shapes)
{
    const QString metadataJson = parseSafetensorsMetadata(bytes)[checkpointMetadataKey].toString();
    if (metadataJson.isEmpty())
        throw Error(Tr::tr("is not a checkpoint of Catscope’s"));
    const QJsonValue json = parseJson(metadataJson.toUtf8());
    if (json["format"] != checkpointFormatVersion || json["run"] != runHash)
        return std::nullopt;
    GBertCheckpoint state{
        runHash, historyFromJson(json["curve"]), {{}, {}, std::clamp(json["steps"].toInt(), 0, 1 << 30)}};
    for (auto &[name, tensor] : parseSafetensors(bytes).tensors) {
        for (const auto &[prefix, tensorGroup] : getTensorGroups(state)) {
            if (name.starts_with(prefix))
                (*tensorGroup)[name.substr(std::string_view(prefix).size())] = tensor;
        }
    }
    for (const Weights *weights : {&state.trainingState.weights, &state.phaseBestWeights, &state.bestWeights})
        validateWeights(*weights, shapes);
    TensorShapes momentShapes;
    for (const auto &moment : state.trainingState.moments) {
        if (const auto shape = shapes.find(moment.first.substr(0, moment.first.rfind('.'))); shape != shapes.end())
            momentShapes[moment.first] = shape->second;
    }
    validateWeights(state.trainingState.moments, momentShapes);
    return state;
}

} // namespace catscope::medication
