#pragma once

#include "core/math/weights.h"

#include <QByteArray>
#include <QJsonObject>

#include <functional>

namespace catscope {

/// The content of a safetensors file: a JSON header followed by raw tensor data.
struct Safetensors {
    Weights tensors;
    QJsonObject metadata; ///< Its values must be strings.
};

/// Parses the floating-point tensors whose names `tensorFilter` accepts, or all tensors if it is null. Throws if a
/// value is not finite.
Safetensors parseSafetensors(QByteArrayView file, const std::function<bool(const QString &)> &tensorFilter = {});

QJsonObject parseSafetensorsMetadata(QByteArrayView file);
/// Reads the whole file. Error messages do not include `path`.
QByteArray readTensorFile(const QString &path, qint64 maxGigabytes = 6);

enum class TensorDataType : std::uint8_t { Float32, Float16 };
QByteArray toSafetensors(const Safetensors &content, TensorDataType type);

} // namespace catscope
