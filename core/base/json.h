#pragma once

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

namespace catscope {

/// Parses a JSON object or array. On a syntax error, throws an Error with the line number (or byte offset for
/// single-line input).
QJsonValue parseJson(QByteArrayView text);
/// Serializes any JSON value, including a scalar, on one line.
QByteArray toCompactJson(const QJsonValue &value);
inline QString toCompactJsonString(const QJsonValue &value)
{
    return QString::fromUtf8(toCompactJson(value));
}
/// Serializes `object` with all non-ASCII characters escaped, because Python reads JSON files in the locale's encoding.
QByteArray toAsciiJson(const QJsonObject &object, QJsonDocument::JsonFormat format = QJsonDocument::Indented);
/// Sets `value` at the key sequence `path` in `object`, creating intermediate objects as needed.
void setNestedJsonValue(QJsonObject &object, const QStringList &path, const QJsonValue &value);
/// Returns a string value unchanged and a number in its JSON form, for IDs that files store as either type.
QString jsonToString(const QJsonValue &value);
QStringList jsonToStringList(const QJsonValue &array);

} // namespace catscope
