#include "core/pack/meta_cat_reader.h"

#include "core/pack/layout.h"
#include "core/pack/pack_config.h"
#include "core/serialization/json_msgpack_reader.h"
#include "core/serialization/tensor_shape.h"
#include "core/serialization/torch.h"
#include "core/text/unicode.h"

namespace catscope {
namespace {

QJsonObject readMetaCatConfig(const PackFiles &files, const QString &directory)
{
    return readConfigTree(files, directory + "meta_cat/config/");
}

void readBpeTokenizer(const PackFiles &files, const QString &directory, BpeTokenizer &tokenizer)
{
    const QString vocabularyPath = directory + "tokenizer/bbpe-vocab.json";
    const QByteArray text = files.read(vocabularyPath);
    withErrorContext(vocabularyPath, [&] {
        pickle::Document document;
        document[pickle::readJson(document, text)].forEachPair([&](pickle::Value token, pickle::Value id) {
            tokenizer.addToken(token.toString(),
                               std::uint32_t(std::clamp<std::int64_t>(id.toInt(), 0, std::numeric_limits<int>::max())));
        });
    });
    const QString mergesPath = directory + "tokenizer/bbpe-merges.txt";
    for (const QByteArray &line : files.read(mergesPath).replace('\r', "").split('\n')) {
        const QByteArrayList pair = line.split(' ');
        if (!line.isEmpty() && !line.startsWith("#version") &&
            (pair.size() != 2 || !tokenizer.addMerge(pair[0].toStdString(), pair[1].toStdString())))
            throw Error(mergesPath, Tr::tr("joins pieces that the vocabulary lacks"));
    }
}

void readLstmNetwork(const Weights &weights, MetaCatNetwork &classifier)
{
    constexpr std::int64_t gateCount = 4;
    const std::string embeddingsName = "embeddings.weight";
    requireTensor(weights, embeddingsName, {anySize, anySize});
    const Tensor &embeddings = weights.at(embeddingsName);
    // The table may have more rows than the tokenizer has ids.
    validateTensor(embeddingsName, embeddings,
                   {std::max(embeddings.shape[0], std::int64_t(classifier.tokenizer.getIdLimit())), anySize});
    requireTensor(weights, "rnn.weight_hh_l0", {anySize, anySize});
    const std::int64_t hiddenSize = weights.at("rnn.weight_hh_l0").shape[1];
    const auto createDense = [&](const std::string &weightName, const std::string &biasName, std::int64_t outputCount,
                                 std::int64_t inputCount) {
        requireTensor(weights, weightName, {outputCount, inputCount});
        requireTensor(weights, biasName, {weights.at(weightName).shape[0]});
        return DenseLayer(weights.at(weightName).values, weights.at(biasName).values);
    };
    const std::array directions{"", "_reverse"};
    const std::size_t directionCount = weights.contains("rnn.weight_ih_l0_reverse") ? 2 : 1;
    std::int64_t inputSize = embeddings.shape[1];
    for (std::string layerSuffix = "_l0"; weights.contains("rnn.weight_hh" + layerSuffix);
         layerSuffix = "_l" + std::to_string(classifier.layers.size())) {
        auto &layer = classifier.layers.emplace_back();
        for (const char *direction : std::span(directions).first(directionCount)) {
            const std::string suffix = layerSuffix + direction;
            layer.push_back(
                {createDense("rnn.weight_ih" + suffix, "rnn.bias_ih" + suffix, gateCount * hiddenSize, inputSize),
                 createDense("rnn.weight_hh" + suffix, "rnn.bias_hh" + suffix, gateCount * hiddenSize, hiddenSize)});
        }
        inputSize = hiddenSize * std::int64_t(directionCount);
    }
    classifier.outputLayer = createDense("fc1.weight", "fc1.bias", anySize, inputSize);
    classifier.embeddings = embeddings.values;
}

} // namespace

bool isSupportedMetaCat(const PackFiles &files, const QString &directory)
{
    const QJsonValue config =
        directory.contains("addon_meta_cat.") ? readMetaCatConfig(files, directory) : QJsonObject();
    return config["model"]["model_name"] == "lstm" && config["general"]["tokenizer_name"] == "bbpe";
}

MetaCatNetwork readMetaCat(const PackFiles &files, const QString &directory)
{
    const QJsonValue config = readMetaCatConfig(files, directory);
    const QJsonValue general = config["general"];
    MetaCatNetwork classifier;
    classifier.task = general["category_name"].toString();
    classifier.lowercasesText = general["lowercase"].toBool(true);
    classifier.leftContextSize = std::clamp(general["cntx_left"].toInt(classifier.leftContextSize), 0, 10000);
    classifier.rightContextSize = std::clamp(general["cntx_right"].toInt(classifier.rightContextSize), 0, 10000);
    classifier.usesLastStates = config["model"]["ignore_cpos"].toBool();
    if (general["replace_center"].isString()) {
        const std::string replacement = general["replace_center"].toString().toStdString();
        classifier.centerReplacement = classifier.lowercasesText ? unicode::toLowerCase(replacement) : replacement;
    }
    readBpeTokenizer(files, directory, classifier.tokenizer);

    const QString member = directory + "meta_cat/" + layout::dataFile;
    const pickle::Document document = files.readPickle(member);
    withErrorContext(member,
                     [&] { readLstmNetwork(torch::readWeights(document.getRoot()["_model_state_dict"]), classifier); });
    for (std::size_t classIndex = 0; classIndex < classifier.outputLayer.getOutputCount(); ++classIndex)
        classifier.values.append(QString::number(classIndex));
    for (const QString &label : general["category_value2id"].toObject().keys()) {
        if (const int id = general["category_value2id"][label].toInt(-1); id >= 0 && id < classifier.values.size())
            classifier.values[id] = label;
    }
    return classifier;
}

} // namespace catscope
