#include "core/base/json.h"

namespace catscope {

QJsonValue parseJson(QByteArrayView text)
{
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), text.size()), &error);
    if (error.error != QJsonParseError::NoError) {
        const QByteArrayView parsedPrefix = text.first(std::clamp<qsizetype>(error.offset, 0, text.size()));
        const QString location = text.contains('\n') ? Tr::tr("line %1").arg(parsedPrefix.count('\n') + 1)
                                                     : Tr::tr("byte %1").arg(parsedPrefix.size());
        throw Error(Tr::tr("is not valid JSON (%1, at %2)").arg(error.errorString(), location));
    }
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

QByteArray toCompactJson(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray toAsciiJson(const QJsonObject &object, QJsonDocument::JsonFormat format)
{
    QByteArray text;
    for (const QChar c : QString::fromUtf8(QJsonDocument(object).toJson(format))) {
        if (c.unicode() < 0x80)
            text += c.toLatin1();
        else
            text += "\\u" + QByteArray::number(c.unicode(), 16).rightJustified(4, '0');
    }
    return text;
}

void setNestedJsonValue(QJsonObject &object, const QStringList &path, const QJsonValue &value)
{
    QJsonObject child = object[path.first()].toObject();
    if (path.size() > 1)
        setNestedJsonValue(child, path.mid(1), value);
    object[path.first()] = path.size() > 1 ? child : value;
}

QString jsonToString(const QJsonValue &value)
{
    return value.isDouble() ? QString::fromLatin1(toCompactJson(value)) : value.toString();
}

QStringList jsonToStringList(const QJsonValue &array)
{
    QStringList texts;
    for (const QJsonValue &item : array.toArray())
        texts.append(jsonToString(item));
    return texts;
}

} // namespace catscope
