#include "core/serialization/safetensors.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/serialization/tensor_shape.h"

#include <QFile>
#include <QFloat16>
#include <QJsonArray>
#include <QtEndian>

#include <bit>
#include <cmath>

namespace catscope {
namespace {

static_assert(std::endian::native == std::endian::little);
constexpr qint64 headerLengthFieldSize = 8;
constexpr quint64 maxHeaderBytes = 100'000'000; // The format's own limit.
const QString metadataKey = u"__metadata__"_s;

std::vector<float> decodeTensorValues(QByteArrayView bytes, const QString &type)
{
    std::vector<float> values(std::size_t(bytes.size()) / (type == u"F32" ? 4 : 2));
    if (type == u"F32") {
        std::ranges::copy(bytes, reinterpret_cast<char *>(values.data()));
    } else if (type == u"F16") {
        std::vector<qfloat16> halfValues(values.size());
        std::ranges::copy(bytes, reinterpret_cast<char *>(halfValues.data()));
        qFloatFromFloat16(values.data(), halfValues.data(), std::ssize(values));
    } else {
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = std::bit_cast<float>(quint32(qFromUnaligned<quint16>(bytes.data() + 2 * i)) << 16U);
    }
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
        throw Error(Tr::tr("holds a number that is not finite"));
    return values;
}

/// `remainingBytes` prevents tensors with overlapping byte ranges from allocating memory out of proportion to the file
/// size.
Tensor parseTensor(const QJsonValue &entry, QByteArrayView data, qint64 &remainingBytes)
{
    const QString type = entry["dtype"].toString();
    if (type != u"F32" && type != u"F16" && type != u"BF16")
        throw Error(Tr::tr("its numbers are of the type “%1”; F32, F16 or BF16 is needed").arg(type.left(20)));
    const qint64 start = entry["data_offsets"][0].toInteger(-1);
    const qint64 end = entry["data_offsets"][1].toInteger(-1);
    if (start < 0 || end < start || end > data.size() || end - start > remainingBytes)
        throw Error(Tr::tr("lies outside the file, which may have been cut short"));
    remainingBytes -= end - start;
    Tensor tensor;
    double expectedByteCount = type == u"F32" ? 4 : 2;
    for (const QJsonValue &dimension : entry["shape"].toArray())
        expectedByteCount *= double(tensor.shape.emplace_back(dimension.toInteger(-1)));
    if (expectedByteCount != double(end - start) ||
        std::ranges::any_of(tensor.shape, [](auto dimension) { return dimension < 0; }))
        throw Error(Tr::tr("has %1 bytes, expected %2 for shape %3")
                        .arg(QString::number(end - start), QString::number(expectedByteCount, 'f', 0),
                             formatTensorShape(tensor.shape)));
    tensor.values = decodeTensorValues(data.sliced(start, end - start), type);
    return tensor;
}

} // namespace

Safetensors parseSafetensors(QByteArrayView file, const std::function<bool(const QString &)> &tensorFilter)
{
    const quint64 headerBytes = file.size() > headerLengthFieldSize ? qFromUnaligned<quint64>(file.data()) : 0;
    if (headerBytes == 0 || headerBytes > std::min(maxHeaderBytes, quint64(file.size() - headerLengthFieldSize)) ||
        file[headerLengthFieldSize] != '{')
        throw Error(Tr::tr("is not in the safetensors format; it may be cut short, or only a pointer of Git LFS"));
    const QJsonObject header = parseJson(file.sliced(headerLengthFieldSize, qint64(headerBytes))).toObject();
    const QByteArrayView data = file.sliced(headerLengthFieldSize + qint64(headerBytes));
    qint64 remainingBytes = data.size();
    Safetensors content{{}, header[metadataKey].toObject()};
    for (auto entry = header.begin(); entry != header.end(); ++entry) {
        if (entry.key() != metadataKey && (!tensorFilter || tensorFilter(entry.key())))
            content.tensors[entry.key().toStdString()] = withErrorContext(
                entry.key().left(100), [&] { return parseTensor(entry.value(), data, remainingBytes); });
    }
    return content;
}

QJsonObject parseSafetensorsMetadata(QByteArrayView file)
{
    return parseSafetensors(file, [](const QString &) { return false; }).metadata;
}

QByteArray readTensorFile(const QString &path, qint64 maxGigabytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    if (file.size() > maxGigabytes * 1'000'000'000)
        throw Error(Tr::tr("is larger than %1 GB, which is the limit").arg(maxGigabytes));
    return file.readAll();
}

QByteArray toSafetensors(const Safetensors &content, TensorDataType type)
{
    const bool isHalf = type == TensorDataType::Float16;
    QJsonObject header{{metadataKey, content.metadata}};
    qint64 dataSize = 0;
    for (const auto &[name, tensor] : content.tensors) {
        QJsonArray shape;
        for (const qint64 dimension : tensor.shape)
            shape.append(dimension);
        const qint64 start = std::exchange(dataSize, dataSize + std::ssize(tensor.values) * (isHalf ? 2 : 4));
        header[toQString(name)] = QJsonObject{
            {"dtype", isHalf ? "F16" : "F32"}, {"shape", shape}, {"data_offsets", QJsonArray{start, dataSize}}};
    }
    const QByteArray headerJson = toCompactJson(header);
    QByteArray file(headerLengthFieldSize, '\0');
    qToUnaligned(quint64(headerJson.size()), file.data());
    file.reserve(headerLengthFieldSize + headerJson.size() + dataSize);
    file += headerJson;
    for (const auto &[name, tensor] : content.tensors) {
        if (isHalf) {
            std::vector<qfloat16> halfValues(tensor.values.size());
            qFloatToFloat16(halfValues.data(), tensor.values.data(), std::ssize(halfValues));
            file.append(reinterpret_cast<const char *>(halfValues.data()), 2 * std::ssize(halfValues));
        } else {
            file.append(reinterpret_cast<const char *>(tensor.values.data()), 4 * std::ssize(tensor.values));
        }
    }
    return file;
}

} // namespace catscope
