#include "core/linkers/encoder/tuned_encoder.h"

#include "core/base/cbor.h"
#include "core/base/json.h"
#include "core/linkers/encoder/input_sequences.h"
#include "core/linkers/encoder/registration.h"
#include "core/neural/neural.h"

#include <QJsonArray>

namespace catscope {
namespace {

constexpr int encoderFormatVersion = 2;
const std::string prototypeTensorName = "prototypes";

QJsonObject prototypeIndexToJson(const Prototypes &prototypes)
{
    QJsonArray concepts;
    for (const ConceptPrototypes &conceptPrototypes : prototypes.concepts) {
        QJsonArray row{conceptPrototypes.cui, conceptPrototypes.exampleCount, conceptPrototypes.hasNameVector};
        for (const ExampleLocation &location : conceptPrototypes.exampleLocations)
            row << QJsonArray{hashToHex(location.documentHash), location.span.start, location.span.end};
        concepts.append(row);
    }
    QJsonArray documentHashes;
    for (const std::uint64_t hash : prototypes.trainingDocumentHashes)
        documentHashes.append(hashToHex(hash));
    return {{"window", prototypes.windowSize}, {"concepts", concepts}, {"tuned_notes", documentHashes}};
}

Prototypes parsePrototypes(const QJsonValue &index, std::vector<float> vectors, const neural::BertConfig &config)
{
    const auto parseHash = [](const QJsonValue &value) { return value.toString().toULongLong(nullptr, 16); };
    Prototypes prototypes{index["window"].toInt(-1), {}, std::move(vectors), {}};
    std::size_t rowCount = 0;
    for (const QJsonValue &value : index["concepts"].toArray()) {
        const QJsonArray row = value.toArray();
        ConceptPrototypes conceptPrototypes{
            value[0].toString(), std::max<qint64>(0, value[1].toInteger()), {}, value[2].toBool(), rowCount};
        for (qsizetype i = 3; i < row.size(); ++i) {
            const QJsonValue location = row[i];
            conceptPrototypes.exampleLocations.push_back(
                {parseHash(location[0]), {location[1].toInt(), location[2].toInt()}});
        }
        rowCount += conceptPrototypes.getRowCount();
        prototypes.concepts.push_back(std::move(conceptPrototypes));
    }
    for (const QJsonValue &hash : index["tuned_notes"].toArray())
        prototypes.trainingDocumentHashes.insert(parseHash(hash));
    validateStoredRange("prototypes.window", prototypes.windowSize, 0, getMaxWindowSize(config));
    validateStoredCount("prototypes", prototypes.vectors.size(), rowCount * std::size_t(config.hiddenSize));
    return prototypes;
}

int parseEncoderFormatVersion(const QJsonObject &metadata)
{
    return metadata["catscope_format"].toString().toInt();
}

} // namespace

void Prototypes::removeTextHashes()
{
    if (!std::exchange(hasTextHashes, false))
        return;
    trainingDocumentHashes.clear();
    for (ConceptPrototypes &conceptPrototypes : concepts)
        std::ranges::fill(conceptPrototypes.exampleLocations, ExampleLocation());
}

int getMaxWindowSize(const neural::BertConfig &config)
{
    constexpr int maxPositionCount = 512;
    return std::min(config.maxPositionCount, maxPositionCount) - 2 - maxMentionTokenCount;
}

neural::Precision getDefaultPrecision()
{
    return qEnvironmentVariableIsSet("CATSCOPE_FULL_PRECISION") ? neural::Precision::Full : neural::Precision::Fastest;
}

QByteArray TunedEncoder::serialize(BertModel bert, Prototypes prototypes)
{
    prototypes.removeTextHashes();
    Safetensors file{bert.spec.selectWeights(std::move(bert.weights), false), bert.spec.toMetadata()};
    file.metadata["catscope_format"] = QString::number(encoderFormatVersion);
    file.metadata["prototypes"] = toCompactJsonString(prototypeIndexToJson(prototypes));
    const std::int64_t hiddenSize = bert.spec.getConfig().hiddenSize;
    file.tensors[prototypeTensorName] = {{std::ssize(prototypes.vectors) / hiddenSize, hiddenSize},
                                         std::move(prototypes.vectors)};
    return toSafetensors(file, TensorDataType::Float16);
}

std::pair<BertModel, Prototypes> TunedEncoder::parse(const QByteArray &bytes)
{
    Safetensors file = parseSafetensors(bytes);
    if (parseEncoderFormatVersion(file.metadata) > encoderFormatVersion)
        throw Error(Tr::tr("was saved by a newer Catscope; please upgrade"));
    BertSpec spec = BertSpec::fromMetadata(file.metadata);
    Prototypes prototypes = parsePrototypes(parseJson(file.metadata["prototypes"].toString().toUtf8()),
                                            std::move(file.tensors[prototypeTensorName].values), spec.getConfig());
    prototypes.hasTextHashes = parseEncoderFormatVersion(file.metadata) < 2;
    Weights weights = spec.selectWeights(std::move(file.tensors), false);
    return {BertModel{std::move(spec), std::move(weights)}, std::move(prototypes)};
}

std::optional<QByteArray> TunedEncoder::upgradeState(const Model &model)
{
    const QByteArray &bytes = model.findLinkerState(getLinkerName(encoderLinkerId))->getBytes();
    return withErrorContext(Tr::tr("The model’s encoder"), [&]() -> std::optional<QByteArray> {
        if (parseEncoderFormatVersion(parseSafetensorsMetadata(bytes)) >= encoderFormatVersion)
            return std::nullopt;
        auto [bert, prototypes] = parse(bytes);
        return serialize(std::move(bert), std::move(prototypes));
    });
}

std::shared_ptr<const TunedEncoder> TunedEncoder::getForModel(const Model &model)
{
    requireTrainedFor(model, encoderLinkerId);
    return model.findLinkerState(getLinkerName(encoderLinkerId))->getDecoded<TunedEncoder>([](const QByteArray &bytes) {
        return TunedEncoder(withErrorContext(Tr::tr("The model’s encoder"), [&] { return parse(bytes); }));
    });
}

TunedEncoder::TunedEncoder(std::pair<BertModel, Prototypes> modelAndPrototypes)
    : m_spec(std::move(modelAndPrototypes.first.spec)), m_prototypes(std::move(modelAndPrototypes.second)),
      m_network(neural::loadModule().bert->makeBert(m_spec.getConfig(), modelAndPrototypes.first.weights,
                                                    getDefaultPrecision()))
{
    for (std::size_t i = 0; i < m_prototypes.concepts.size(); ++i)
        m_conceptIndex[m_prototypes.concepts[i].cui] = i;
}

const ConceptPrototypes *TunedEncoder::findPrototypes(std::string_view cui) const
{
    const auto entry = m_conceptIndex.find(toQString(cui));
    return entry == m_conceptIndex.end() ? nullptr : &m_prototypes.concepts[*entry];
}

} // namespace catscope
