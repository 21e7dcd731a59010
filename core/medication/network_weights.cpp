#include "core/medication/network_weights.h"

#include "core/math/random.h"
#include "core/medication/code_hierarchies.h"

#include <numbers>
#include <numeric>

namespace catscope::medication {
namespace {

std::int64_t countElements(const std::vector<std::int64_t> &shape)
{
    return std::accumulate(shape.begin(), shape.end(), std::int64_t(1), std::multiplies());
}

void fillGlorotUniform(Tensor &tensor, Random &random)
{
    const double limit = std::sqrt(6 / double(tensor.shape[0] + tensor.shape[1])); // Glorot and Bengio (2010).
    for (float &value : tensor.values)
        value = float(limit * (2 * random.drawUniform() - 1));
}

void fillNormal(Tensor &tensor, Random &random)
{
    constexpr double standardDeviation = 0.02;
    for (float &value : tensor.values) {
        const double radius = std::sqrt(-2 * std::log(1 - random.drawUniform()));
        value = float(standardDeviation * radius * std::cos(2 * std::numbers::pi * random.drawUniform()));
    }
}

} // namespace

neural::GBertConfig makeGBertConfig(const CodeLists &codeLists, int hiddenSize, bool usesOntology)
{
    constexpr double maxRegressionWeightCount = 2e8;
    if (hiddenSize < 1 || hiddenSize > maxHiddenSize || hiddenSize % neural::GBertConfig::headCount != 0)
        throw Error(Tr::tr("The width must be a multiple of %1, up to %L2.")
                        .arg(neural::GBertConfig::headCount)
                        .arg(maxHiddenSize));
    neural::GBertConfig config{
        hiddenSize, usesOntology, {buildCodeGraph(codeLists[Diagnosis]), buildCodeGraph(codeLists[Drug])}};
    if (double(config.getCodeCount(Drug)) * double(2 * config.getCodeCount(Diagnosis) + config.getCodeCount(Drug)) >
        maxRegressionWeightCount)
        throw Error(Tr::tr(
            "There are too many pairs of a diagnosis and a drug code. Leave out the rare codes, or map the drugs."));
    return config;
}

TensorShapes getTensorShapes(const neural::GBertConfig &config, bool withPretraining)
{
    constexpr std::int64_t headCount = neural::GBertConfig::headCount;
    const std::int64_t hiddenSize = config.hiddenSize;
    TensorShapes shapes{{"special", {2, hiddenSize}}, {"kinds", {2, hiddenSize}}};
    const auto addDense = [&](const std::string &name, std::int64_t inputSize, std::int64_t outputSize) {
        shapes[name + ".weight"] = {outputSize, inputSize};
        shapes[name + ".bias"] = {outputSize};
    };
    const auto addLayerNorm = [&](const std::string &name) {
        shapes[name + ".scale"] = shapes[name + ".bias"] = {hiddenSize};
    };

    for (const CodeKind kind : codeKinds) {
        const std::string name = getCodeKindKey(kind).toStdString();
        shapes[name + ".nodes"] = {
            config.usesOntology ? std::ssize(config.graphs[kind].children) : config.getCodeCount(kind), hiddenSize};
        if (config.usesOntology) {
            addDense(name + ".graph", hiddenSize, hiddenSize);
            shapes[name + ".graph.own"] = shapes[name + ".graph.other"] = {headCount, hiddenSize / headCount};
        } else {
            addLayerNorm("tokens");
        }
        addDense("head.recommend." + name, hiddenSize, hiddenSize);
        for (const CodeKind targetKind : std::span(codeKinds).first(withPretraining ? codeKinds.size() : 0)) {
            const std::string headPrefix = "head.restore." + name + '.' + getCodeKindKey(targetKind).toStdString();
            addDense(headPrefix + ".hidden", hiddenSize, hiddenSize);
            addDense(headPrefix + ".output", hiddenSize, config.getCodeCount(targetKind));
        }
    }
    for (int i = 0; i < neural::GBertConfig::layerCount; ++i) {
        const std::string layerPrefix = "layer." + std::to_string(i) + '.';
        for (const char *sublayerName : {"query", "key", "value"})
            shapes[layerPrefix + sublayerName + ".weight"] = {hiddenSize, hiddenSize};
        for (const char *sublayerName : {"attended", "inner", "outer"})
            addDense(layerPrefix + sublayerName, hiddenSize, hiddenSize);
        addLayerNorm(layerPrefix + "before_attention");
        addLayerNorm(layerPrefix + "before_inner");
    }
    addDense("head.recommend.hidden", 3 * hiddenSize, 2 * hiddenSize);
    addDense("head.recommend.output", 2 * hiddenSize, config.getCodeCount(Drug));
    return shapes;
}

Weights createInitialWeights(const neural::GBertConfig &config,
                             const std::array<std::vector<float>, 2> &codeFrequencies, quint64 seed)
{
    Random random(seed);
    Weights weights;
    for (const auto &[name, dimensions] : getTensorShapes(config, true)) {
        Tensor &tensor = weights[name] = {
            dimensions, std::vector<float>(std::size_t(countElements(dimensions)), name.ends_with(".scale") ? 1 : 0)};
        if (name.ends_with(".output.bias")) {
            const std::vector<float> &frequencies =
                codeFrequencies[name.ends_with("diagnosis.output.bias") ? Diagnosis : Drug];
            std::ranges::transform(frequencies, tensor.values.begin(),
                                   [](float frequency) { return std::log(frequency / (1 - frequency)); });
        } else if (dimensions.size() == 2) {
            const bool isOntologyTensor =
                name == "special" || name.starts_with("diagnosis.") || name.starts_with("drug.");
            config.usesOntology &&isOntologyTensor ? fillGlorotUniform(tensor, random) : fillNormal(tensor, random);
        }
    }
    return weights;
}

} // namespace catscope::medication
