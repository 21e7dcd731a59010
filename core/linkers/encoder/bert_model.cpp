#include "core/linkers/encoder/bert_model.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/io/text_input.h"
#include "core/serialization/tensor_shape.h"

#include <QDir>
#include <QFileInfo>

namespace catscope {
namespace {

const QString configFile = u"config.json"_s;
const QString tokenizerFile = u"tokenizer_config.json"_s;
const QString vocabularyFile = u"vocab.txt"_s;
const QString weightsFile = u"model.safetensors"_s;
// A project stores each model version in one database cell, which is limited to 1 GB.
constexpr double maxParameterCount = 4e8;

neural::BertConfig parseBertConfig(const QJsonObject &config)
{
    const QString type = config["model_type"].toString("bert");
    const bool isDistilled = type == u"distilbert";
    if (type != u"bert" && !isDistilled)
        throw Error(
            Tr::tr("the model is of the type “%1”; one of the type bert or distilbert is needed").arg(type.left(40)));
    const auto requireValue = [&](const QString &key, const QString &value) {
        if (config[key].toString(value) != value)
            throw Error(key, Tr::tr("only “%1” is supported").arg(value));
    };
    requireValue(isDistilled ? "activation" : "hidden_act", "gelu");
    requireValue("position_embedding_type", "absolute");
    if (config["is_decoder"].toBool())
        throw Error(Tr::tr("the model is a decoder; an encoder is needed"));
    const auto readInteger = [&](const QString &key, int minValue, int maxValue) {
        const int value = config[key].toInt();
        if (value < minValue || value > maxValue)
            throw Error(key, Tr::tr("must be a whole number from %L1 to %L2").arg(minValue).arg(maxValue));
        return value;
    };
    const neural::BertConfig bertConfig{readInteger("vocab_size", 1, 1'000'000),
                                        readInteger(isDistilled ? "dim" : "hidden_size", 1, 2048),
                                        readInteger(isDistilled ? "n_layers" : "num_hidden_layers", 1, 48),
                                        readInteger(isDistilled ? "n_heads" : "num_attention_heads", 1, 64),
                                        readInteger(isDistilled ? "hidden_dim" : "intermediate_size", 1, 16384),
                                        readInteger("max_position_embeddings", 32, 65536),
                                        config["layer_norm_eps"].toDouble(1e-12)};
    if (bertConfig.hiddenSize % bertConfig.headCount != 0)
        throw Error(Tr::tr("the width is not a multiple of the number of attention heads"));
    if (bertConfig.layerNormEpsilon < 1e-30 || bertConfig.layerNormEpsilon > 1)
        throw Error("layer_norm_eps", Tr::tr("must lie between 0 and 1"));
    if (double(bertConfig.hiddenSize) *
            (bertConfig.vocabularySize + bertConfig.maxPositionCount +
             bertConfig.layerCount * (4 * bertConfig.hiddenSize + 2 * bertConfig.intermediateSize)) >
        maxParameterCount)
        throw Error(Tr::tr("the model has more than 400 million parameters, which is the limit"));
    return bertConfig;
}

/// Maps a DistilBERT, prefixed or legacy tensor name to its name in the current Hugging Face BertModel.
std::string normalizeTensorName(QString name)
{
    static const std::vector<std::pair<QString, QString>> replacements{
        {"distilbert.", ""},
        {"bert.", ""},
        {"LayerNorm.gamma", "LayerNorm.weight"},
        {"LayerNorm.beta", "LayerNorm.bias"},
        {"transformer.layer", "encoder.layer"},
        {"q_lin", "self.query"},
        {"k_lin", "self.key"},
        {"v_lin", "self.value"},
        {"out_lin", "output.dense"},
        {"sa_layer_norm", "attention.output.LayerNorm"},
        {"ffn.lin1", "intermediate.dense"},
        {"ffn.lin2", "output.dense"},
        {"output_layer_norm", "output.LayerNorm"},
        {"vocab_transform", "cls.predictions.transform.dense"},
        {"vocab_layer_norm", "cls.predictions.transform.LayerNorm"},
        {"vocab_projector.bias", "cls.predictions.bias"}};
    for (const auto &[from, to] : replacements)
        name.replace(from, to);
    return name.toStdString();
}

/// Moves tensors from `sourceWeights` to `selectedWeights` and validates their shapes.
class WeightSelector {
public:
    explicit WeightSelector(Weights sourceWeights) : m_sourceWeights(std::move(sourceWeights)) {}

    /// If the tensor is missing, creates a vector filled with `defaultValue`, or a matrix with `defaultValue` on its
    /// diagonal.
    void selectTensor(const std::string &name, const std::vector<std::int64_t> &shape,
                      std::optional<float> defaultValue = {})
    {
        if (auto node = m_sourceWeights.extract(name)) {
            validateTensorShape(name, node.mapped().shape, shape);
            selectedWeights.insert(std::move(node));
            return;
        }
        if (!defaultValue)
            throw Error(toQString(name), Tr::tr("is missing"));
        const std::int64_t rowCount = shape.size() > 1 ? shape.front() : 1;
        std::vector<float> values(std::size_t(rowCount * shape.back()));
        for (std::size_t i = 0; i < values.size(); i += shape.size() > 1 ? std::size_t(shape.back()) + 1 : 1)
            values[i] = *defaultValue;
        selectedWeights[name] = {shape, std::move(values)};
    }

    void selectLayer(const std::string &name, const std::vector<std::int64_t> &shape, bool isOptional = false)
    {
        selectTensor(name + ".weight", shape, isOptional ? std::optional(1.0F) : std::nullopt);
        selectTensor(name + ".bias", {shape.front()}, isOptional ? std::optional(0.0F) : std::nullopt);
    }

    Weights selectedWeights;

private:
    Weights m_sourceWeights;
};

std::string readBertTextFile(const QDir &directory, const QString &fileName)
{
    constexpr std::size_t maxBytes = std::size_t(32) << 20;
    return withErrorContext(fileName, [&] { return TextInput(directory.filePath(fileName)).readAll(maxBytes); });
}

QJsonObject readBertJsonFile(const QDir &directory, const QString &fileName)
{
    const std::string text = readBertTextFile(directory, fileName);
    return withErrorContext(fileName, [&] { return parseJson(text).toObject(); });
}

Weights readBertWeights(const QString &path)
{
    constexpr qint64 maxGigabytes = 2;
    Weights weights;
    const auto isWeight = [](const QString &name) { return !name.endsWith(u"_ids"); };
    for (auto &[name, tensor] : parseSafetensors(readTensorFile(path, maxGigabytes), isWeight).tensors)
        weights[normalizeTensorName(toQString(name))] = std::move(tensor);
    return weights;
}

} // namespace

BertSpec::BertSpec(const QJsonObject &config, const QJsonObject &tokenizerConfig, const std::string &vocabulary)
    : m_config(withErrorContext(configFile, [&] { return parseBertConfig(config); })),
      m_tokenizer(withErrorContext(vocabularyFile, [&] { return WordPieceTokenizer(vocabulary, tokenizerConfig); })),
      m_metadata{{configFile, toCompactJsonString(config)},
                 {tokenizerFile, toCompactJsonString(tokenizerConfig)},
                 {vocabularyFile, toQString(vocabulary)}}
{
    if (m_tokenizer.getVocabularySize() > m_config.vocabularySize)
        throw Error(vocabularyFile, Tr::tr("has more pieces than %1 allows for").arg(configFile));
    if (!tokenizerConfig["tokenizer_class"].toString("Bert").contains(
            QRegularExpression("^(Distil)?Bert(Tokenizer(Fast)?)?$")))
        throw Error(tokenizerFile, Tr::tr("names a tokenizer other than BERT’s own"));
}

BertSpec BertSpec::fromMetadata(const QJsonObject &metadata)
{
    const auto parseObject = [&](const QString &key) {
        return withErrorContext(key, [&] { return parseJson(metadata[key].toString().toUtf8()).toObject(); });
    };
    return {parseObject(configFile), parseObject(tokenizerFile), metadata[vocabularyFile].toString().toStdString()};
}

Weights BertSpec::selectWeights(Weights sourceWeights, bool withMlmHead) const
{
    const std::int64_t hiddenSize = m_config.hiddenSize;
    // Only token type 0 is used. DistilBERT has no token type embeddings.
    const std::string tokenTypeTensorName = "embeddings.token_type_embeddings.weight";
    if (const auto tokenTypeEntry = sourceWeights.find(tokenTypeTensorName);
        tokenTypeEntry != sourceWeights.end() && std::ssize(tokenTypeEntry->second.values) > hiddenSize)
        tokenTypeEntry->second = {
            {1, hiddenSize},
            {tokenTypeEntry->second.values.begin(), tokenTypeEntry->second.values.begin() + hiddenSize}};

    WeightSelector selector(std::move(sourceWeights));
    selector.selectTensor("embeddings.word_embeddings.weight", {m_config.vocabularySize, hiddenSize});
    selector.selectTensor("embeddings.position_embeddings.weight", {m_config.maxPositionCount, hiddenSize});
    selector.selectTensor(tokenTypeTensorName, {1, hiddenSize}, 0.0F);
    selector.selectLayer("embeddings.LayerNorm", {hiddenSize});
    for (int i = 0; i < m_config.layerCount; ++i) {
        const std::string layerPrefix = "encoder.layer." + std::to_string(i) + '.';
        for (const char *sublayerName : {"self.query", "self.key", "self.value", "output.dense"})
            selector.selectLayer(layerPrefix + "attention." + sublayerName, {hiddenSize, hiddenSize});
        selector.selectLayer(layerPrefix + "attention.output.LayerNorm", {hiddenSize});
        selector.selectLayer(layerPrefix + "intermediate.dense", {m_config.intermediateSize, hiddenSize});
        selector.selectLayer(layerPrefix + "output.dense", {hiddenSize, m_config.intermediateSize});
        selector.selectLayer(layerPrefix + "output.LayerNorm", {hiddenSize});
    }
    selector.selectLayer("projection", {hiddenSize, hiddenSize}, true);
    if (withMlmHead) {
        selector.selectLayer("cls.predictions.transform.dense", {hiddenSize, hiddenSize}, true);
        selector.selectLayer("cls.predictions.transform.LayerNorm", {hiddenSize}, true);
        selector.selectTensor("cls.predictions.bias", {m_config.vocabularySize}, 0.0F);
    }
    return std::move(selector.selectedWeights);
}

BertModel readBertDirectory(const QString &directory, bool withMlmHead)
{
    if (!QFileInfo(directory).isDir())
        throw Error(directory, Tr::tr("is not a folder"));
    for (const QString &fileName : {configFile, vocabularyFile, weightsFile}) {
        if (!QFileInfo(QDir(directory), fileName).isFile())
            throw Error(directory, Tr::tr("has no %1. A BERT model’s folder holds %2, %3 and %4.")
                                       .arg(fileName, configFile, vocabularyFile, weightsFile));
    }
    return withErrorContext(directory, [&] {
        const QDir modelDirectory(directory);
        const QJsonObject config = readBertJsonFile(modelDirectory, configFile);
        const bool hasTokenizerConfig = QFileInfo(modelDirectory, tokenizerFile).isFile();
        BertSpec spec(config, hasTokenizerConfig ? readBertJsonFile(modelDirectory, tokenizerFile) : QJsonObject(),
                      readBertTextFile(modelDirectory, vocabularyFile));
        Weights weights = withErrorContext(weightsFile, [&] {
            return spec.selectWeights(readBertWeights(modelDirectory.filePath(weightsFile)), withMlmHead);
        });
        return BertModel{std::move(spec), std::move(weights)};
    });
}

} // namespace catscope
