#include "core/linkers/encoder/checkpoint.h"

#include "core/base/error.h"
#include "core/base/json.h"

#include "core/serialization/tensor_shape.h"
#include <QJsonArray>

namespace catscope {
namespace {

const QString checkpointKey = u"catscope_checkpoint"_s;
const QString checkpointFormat = u"1"_s;

} // namespace

QByteArray serializeCheckpoint(EncoderCheckpoint checkpoint)
{
    QJsonArray losses;
    std::ranges::copy(checkpoint.losses, std::back_inserter(losses));
    Safetensors file{
        std::move(checkpoint.state.weights),
        {{checkpointKey, checkpointFormat}, {"run", checkpoint.runHash}, {"losses", toCompactJsonString(losses)}}};
    file.tensors.merge(checkpoint.state.moments);
    return toSafetensors(file, TensorDataType::Float32);
}

std::optional<EncoderCheckpoint> parseCheckpoint(const QByteArray &bytes, const QString &runHash,
                                                 const Weights &referenceWeights)
{
    const QJsonObject metadata = parseSafetensorsMetadata(bytes);
    if (!metadata.contains(checkpointKey))
        throw Error(Tr::tr("is not a checkpoint of Catscope’s"));
    if (metadata[checkpointKey] != checkpointFormat || metadata["run"] != runHash)
        return std::nullopt;
    EncoderCheckpoint checkpoint{runHash, {}, {}};
    for (const QJsonValue &loss : parseJson(metadata["losses"].toString().toUtf8()).toArray())
        checkpoint.losses.push_back(loss.toDouble());
    checkpoint.state.stepCount = int(checkpoint.losses.size());
    for (auto &[name, tensor] : parseSafetensors(bytes).tensors) {
        const bool isWeight = referenceWeights.contains(name);
        const auto referenceEntry = referenceWeights.find(isWeight ? name : name.substr(0, name.rfind('.')));
        if (referenceEntry == referenceWeights.end())
            throw Error(Tr::tr("tensor “%1” of shape %2 is not part of the network")
                            .arg(toQString(name).left(100), formatTensorShape(tensor.shape)));
        validateTensorShape(name, tensor.shape, referenceEntry->second.shape);
        (isWeight ? checkpoint.state.weights : checkpoint.state.moments)[name] = std::move(tensor);
    }
    for (const auto &[name, tensor] : referenceWeights)
        requireTensor(checkpoint.state.weights, name, tensor.shape);
    return checkpoint;
}

} // namespace catscope
