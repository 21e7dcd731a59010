#include "core/serialization/tensor_shape.h"

#include <QStringList>

#include <algorithm>
#include <numeric>
#include <span>

namespace catscope {
namespace {

QString formatTensorName(std::string_view name)
{
    return toQString(name).left(100);
}

} // namespace

QString formatTensorShape(const TensorShape &shape)
{
    constexpr std::size_t maxAxisCount = 10;
    QStringList sizes;
    for (const std::int64_t size : std::span(shape).first(std::min(shape.size(), maxAxisCount)))
        sizes.append(size == anySize ? Tr::tr("any") : QString::number(size));
    return '[' + sizes.join(", ") + ']';
}

void validateTensorShape(std::string_view name, const TensorShape &shape, const TensorShape &expectedShape)
{
    const auto matchesSize = [](std::int64_t size, std::int64_t expectedSize) {
        return expectedSize == anySize ? size > 0 : size == expectedSize;
    };
    if (!std::ranges::equal(shape, expectedShape, matchesSize))
        throw Error(Tr::tr("tensor “%1” has shape %2, expected %3")
                        .arg(formatTensorName(name), formatTensorShape(shape), formatTensorShape(expectedShape)));
}

void validateTensor(std::string_view name, const Tensor &tensor, const TensorShape &expectedShape)
{
    validateTensorShape(name, tensor.shape, expectedShape);
    const double expectedCount = std::accumulate(tensor.shape.begin(), tensor.shape.end(), 1.0,
                                                 [](double count, std::int64_t size) { return count * double(size); });
    if (double(tensor.values.size()) != expectedCount)
        throw Error(Tr::tr("tensor “%1” of shape %2 has %3 values, expected %4")
                        .arg(formatTensorName(name), formatTensorShape(tensor.shape),
                             QString::number(tensor.values.size()), QString::number(expectedCount, 'f', 0)));
}

void requireTensor(const Weights &weights, const std::string &name, const TensorShape &expectedShape)
{
    const auto entry = weights.find(name);
    if (entry == weights.end())
        throw Error(Tr::tr("tensor “%1” is missing, expected shape %2")
                        .arg(formatTensorName(name), formatTensorShape(expectedShape)));
    validateTensor(name, entry->second, expectedShape);
}

void validateWeights(const Weights &weights, const std::map<std::string, TensorShape> &expectedShapes)
{
    for (const auto &[name, shape] : expectedShapes)
        requireTensor(weights, name, shape);
    for (const auto &[name, tensor] : weights) {
        if (!expectedShapes.contains(name))
            throw Error(Tr::tr("tensor “%1” of shape %2 is not part of the network")
                            .arg(formatTensorName(name), formatTensorShape(tensor.shape)));
    }
}

} // namespace catscope
