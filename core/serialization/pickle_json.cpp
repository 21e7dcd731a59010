#include "core/serialization/pickle_json.h"

#include "core/serialization/numpy.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace catscope::pickle {
namespace {

class JsonConverter {
public:
    QJsonValue convert(Value value, int depth)
    {
        if (depth > maxDepth)
            throw Error(Tr::tr("values are nested more than %1 deep").arg(maxDepth));
        switch (value.getKind()) {
        case Kind::Bool: return value.toBool();
        case Kind::Int:
        case Kind::Float: return value.toDouble();
        case Kind::String: return toQString(value.toString());
        case Kind::List:
        case Kind::Tuple: return convertSequence(value, depth, false);
        case Kind::Set:
        case Kind::FrozenSet: return convertSequence(value, depth, true);
        case Kind::Dict: return convertDict(value, depth);
        case Kind::Global: return toQString(value.getClassName());
        case Kind::Call:
        case Kind::Instance: return convertObject(value, depth);
        default: return QJsonValue::Null;
        }
    }

private:
    QJsonArray convertSequence(Value value, int depth, bool shouldSort)
    {
        std::vector<QJsonValue> items;
        value.forEach([&](Value item) { items.push_back(convert(item, depth + 1)); });
        if (shouldSort)
            std::ranges::stable_sort(items, {}, [](const QJsonValue &item) { return item.toString(); });
        QJsonArray array;
        for (const QJsonValue &item : items)
            array.append(item);
        return array;
    }

    QJsonObject convertDict(Value value, int depth)
    {
        // QJsonObject stores its keys sorted, so insertion is fast only in sorted order.
        std::map<QString, QJsonValue> pairs;
        value.forEachPair([&](Value key, Value item) {
            pairs[convert(key, depth + 1).toVariant().toString()] = convert(item, depth + 1);
        });
        QJsonObject object;
        for (const auto &[key, item] : pairs)
            object.insert(key, item);
        return object;
    }

    QJsonValue convertObject(Value value, int depth)
    {
        const std::string name = value.getClassName();
        if (const auto number = numpy::readScalar(value))
            return *number;
        if (name.ends_with("set"))
            return convertSequence(value, depth, true);
        if (name == "datetime.datetime" && value.getItem(Arguments).getItem(0).getKind() == Kind::Bytes)
            return convertDateTime(value.getItem(Arguments).getItem(0).toBytes());
        if (value.getItem(State).getKind() == Kind::Dict || !value.getItem(DictItems).isNone())
            return convertDict(value, depth);
        return toQString(name);
    }

    static QJsonValue convertDateTime(std::string_view packed)
    {
        if (packed.size() < 7)
            return QJsonValue::Null;
        const auto getByte = [packed](std::size_t i) { return int(std::uint8_t(packed[i])); };
        return QDateTime(QDate(getByte(0) * 256 + getByte(1), getByte(2), getByte(3)),
                         QTime(getByte(4), getByte(5), getByte(6)))
            .toString(Qt::ISODate);
    }
};

} // namespace

QJsonValue toJson(Value value)
{
    return JsonConverter().convert(value, 0);
}

Ref fromJson(Document &document, const QJsonValue &value, const QStringList &setKeys)
{
    std::vector<Ref> items;
    switch (value.type()) {
    case QJsonValue::Bool: return Document::getBoolean(value.toBool());
    case QJsonValue::Double:
        return double(value.toInteger()) == value.toDouble() ? document.addInteger(value.toInteger())
                                                             : document.addFloat(value.toDouble());
    case QJsonValue::String: return document.addString(value.toString().toStdString());
    case QJsonValue::Array:
        for (const QJsonValue &item : value.toArray())
            items.push_back(fromJson(document, item, setKeys));
        return document.addContainer(Kind::List, items);
    case QJsonValue::Object:
        for (const QString &key : value.toObject().keys()) {
            const Ref item = fromJson(document, value[key], setKeys);
            items.push_back(document.addString(key.toStdString()));
            items.push_back(
                setKeys.contains(key) && value[key].isArray()
                    ? document.addObject(Kind::Call, document.addGlobal("builtins", "set"), document.addTuple({item}))
                    : item);
        }
        return document.addContainer(Kind::Dict, items);
    default: return Document::none;
    }
}

} // namespace catscope::pickle
