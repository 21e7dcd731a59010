#include "core/pack/spacy_weights.h"

#include "core/pack/spacy_reader.h"
#include "core/serialization/json_msgpack_reader.h"
#include "core/serialization/numpy.h"
#include "core/serialization/tensor_shape.h"

#include <QRegularExpression>

namespace catscope {

using pickle::Value;

namespace {

struct ThincLayer {
    std::string label; ///< The layer type and its index among the layers of that type, e.g. "maxout[1]".
    Value attributes;
    Value parameters;

    /// Each attribute is a separately encoded MessagePack value.
    pickle::Document readAttribute(std::string_view name) const
    {
        return pickle::parseMessagePack(attributes[name].toBytes());
    }

    std::int64_t readIntegerAttribute(std::string_view name) const
    {
        const pickle::Document value = readAttribute(name);
        return value.getRoot().toInt();
    }

    Tensor readParameter(std::string_view name, const TensorShape &expectedShape) const
    {
        std::string_view type;
        std::string_view bytes;
        Tensor tensor;
        parameters[name].forEachPair([&](Value key, Value value) {
            if (key.toBytes() == "type")
                type = value.toBytes();
            else if (key.toBytes() == "data")
                bytes = value.toBytes();
            else if (key.toBytes() == "shape")
                value.forEach([&](Value size) { tensor.shape.push_back(size.toInt()); });
        });
        if (!type.empty())
            tensor.values = numpy::Array(bytes, type.substr(1), type.front() == '>').toFloats();
        validateTensor(label + '.' + std::string(name), tensor, expectedShape);
        return tensor;
    }
};

std::vector<ThincLayer> findLayers(Value model, std::string_view name, std::size_t minCount, std::size_t maxCount)
{
    std::vector<ThincLayer> layers;
    for (std::size_t i = 0; i < model["nodes"].getItemCount(); ++i) {
        if (model["nodes"].getItem(i)["name"].toString() == name)
            layers.push_back({std::string(name) + '[' + std::to_string(layers.size()) + ']', model["attrs"].getItem(i),
                              model["params"].getItem(i)});
    }
    if (layers.size() < minCount || layers.size() > maxCount)
        throw Error(Tr::tr("the number of “%1” layers is %2, expected %3")
                        .arg(toQString(name), QString::number(layers.size()),
                             minCount == maxCount ? QString::number(minCount)
                                                  : Tr::tr("%1 to %2").arg(minCount).arg(maxCount)));
    return layers;
}

spacy::Maxout readMaxout(const ThincLayer &maxout, const ThincLayer &layerNorm, std::size_t width,
                         std::size_t inputSize)
{
    const auto unitCount = std::int64_t(width);
    spacy::Maxout layer{
        {}, layerNorm.readParameter("G", {unitCount}).values, layerNorm.readParameter("b", {unitCount}).values};
    const Tensor weights = maxout.readParameter("W", {unitCount, anySize, std::int64_t(inputSize)});
    const std::vector<float> biases = maxout.readParameter("b", {unitCount, weights.shape[1]}).values;

    // Thinc groups maxout pieces by unit. Grouping them by piece lets the maximum be computed over whole vectors.
    const std::size_t pieceCount = biases.size() / width;
    std::vector<float> weightsByPiece(weights.values.size());
    std::vector<float> biasesByPiece(biases.size());
    for (std::size_t row = 0; row < biases.size(); ++row) {
        const std::size_t targetRow = row % pieceCount * width + row / pieceCount;
        std::copy_n(&weights.values[row * inputSize], inputSize, &weightsByPiece[targetRow * inputSize]);
        biasesByPiece[targetRow] = biases[row];
    }
    layer.linear = DenseLayer(weightsByPiece, biasesByPiece);
    return layer;
}

spacy::Feature parseTokenFeature(std::string_view name)
{
    constexpr std::array<std::string_view, 8> names{"NORM",  "PREFIX",   "SUFFIX", "SHAPE",
                                                    "SPACY", "IS_SPACE", "ORTH",   "LOWER"};
    const auto index = std::size_t(std::ranges::find(names, name) - names.begin());
    if (index == names.size())
        throw UnsupportedComponentError(
            {}, Tr::tr("uses the token feature “%1”, which Catscope cannot run").arg(toQString(name)));
    return spacy::Feature(index);
}

} // namespace

void readTok2vec(Value model, spacy::TaggerWeights &weights)
{
    constexpr std::size_t maxLayerCount = 64;
    constexpr std::int64_t maxWindowSize = 16;
    const auto windowLayers = findLayers(model, "expand_window", 1, maxLayerCount);
    // Layers are listed breadth first, so the one that mixes the embeddings comes before the encoder's.
    const auto maxouts = findLayers(model, "maxout", windowLayers.size() + 1, windowLayers.size() + 1);
    const auto layerNorms = findLayers(model, "layernorm", maxouts.size(), maxouts.size());
    const std::size_t width = weights.width = layerNorms.front().readParameter("G", {anySize}).values.size();
    const std::int64_t windowSize = windowLayers.front().readIntegerAttribute("window_size");
    if (windowSize < 1 || windowSize > maxWindowSize)
        throw Error(Tr::tr("window_size is %1, expected 1 to %2").arg(windowSize).arg(maxWindowSize));
    weights.windowSize = int(windowSize);

    const pickle::Document columns = findLayers(model, "extract_features", 1, 1).front().readAttribute("columns");
    for (const ThincLayer &layer : findLayers(model, "hashembed", 1, maxLayerCount))
        weights.embeddings.push_back(
            {parseTokenFeature(columns.getRoot().getItem(std::size_t(layer.readIntegerAttribute("column"))).toString()),
             std::uint32_t(layer.readIntegerAttribute("seed")),
             layer.readParameter("E", {anySize, std::int64_t(width)}).values});
    const auto projections = findLayers(model, "static_vectors", 0, 1);
    for (const ThincLayer &layer : projections)
        weights.vectors.projection =
            DenseLayer(layer.readParameter("W", {std::int64_t(width), anySize}).values, std::vector<float>(width));
    weights.inputLayer = readMaxout(maxouts.front(), layerNorms.front(), width,
                                    width * (weights.embeddings.size() + projections.size()));
    for (std::size_t i = 1; i < maxouts.size(); ++i)
        weights.layers.push_back(readMaxout(maxouts[i], layerNorms[i], width, width * std::size_t(2 * windowSize + 1)));
}

void readTaggerOutputLayer(Value model, spacy::TaggerWeights &weights)
{
    const ThincLayer layer = findLayers(model, "softmax", 1, 1).front();
    const Tensor matrix = layer.readParameter("W", {anySize, std::int64_t(weights.width)});
    weights.outputLayer = DenseLayer(matrix.values, layer.readParameter("b", {matrix.shape[0]}).values);
}

void parseNpyHeader(spacy::StaticVectors &vectors)
{
    static const QRegularExpression header(
        R"('descr': '<f4', 'fortran_order': False, 'shape': \((\d+), (\d+)\)[^\n]*\n)");
    const auto match = header.match(QString::fromLatin1(vectors.fileBytes.left(4096)));
    if (!vectors.fileBytes.startsWith("\x93NUMPY") || !match.hasMatch())
        throw Error(Tr::tr("is not a table of 32-bit numbers"));
    vectors.dataOffset = std::size_t(match.capturedEnd());
    vectors.rowCount = match.captured(1).toUInt();
    validateTensorShape("vectors", {std::int64_t(vectors.rowCount), match.captured(2).toLongLong()},
                        {std::int64_t(vectors.rowCount), std::int64_t(vectors.projection.getInputCount())});
    if (vectors.rowCount * vectors.projection.getInputCount() * sizeof(float) >
        std::size_t(vectors.fileBytes.size()) - vectors.dataOffset)
        throw Error(Tr::tr("holds an array that is cut off"));
}

} // namespace catscope
