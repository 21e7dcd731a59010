#include "core/serialization/json_msgpack_reader.h"

#include "core/serialization/numpy.h"

#define MSGPACK_NO_BOOST
#include <msgpack/null_visitor.hpp>
#include <msgpack/unpack.hpp>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace catscope::pickle {
namespace {

/// Appends values to a stack of open containers.
class ContainerBuilder {
public:
    explicit ContainerBuilder(Document &targetDocument) : document(targetDocument) {}

    bool addValue(Ref value)
    {
        m_values.push_back(value);
        return true;
    }

    bool addText(std::string_view text)
    {
        if (!QByteArrayView(text.data(), qsizetype(text.size())).isValidUtf8())
            throw Error(Tr::tr("holds text that is not valid UTF-8"));
        return addValue(document.addString(text));
    }

    bool openContainer()
    {
        if (m_startIndices.size() >= maxDepth)
            throw Error(Tr::tr("values are nested more than %1 deep").arg(maxDepth));
        m_startIndices.push_back(m_values.size());
        return true;
    }

    Ref closeContainer(Kind kind)
    {
        const Ref container = document.addContainer(kind, std::span(m_values).subspan(m_startIndices.back()));
        m_values.resize(m_startIndices.back());
        m_startIndices.pop_back();
        return container;
    }

    Ref getLastValue() const { return m_values.back(); }

    Document &document;

private:
    std::vector<Ref> m_values;
    std::vector<std::size_t> m_startIndices;
};

// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method): the libraries name these
class JsonHandler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonHandler> {
public:
    explicit JsonHandler(Document &document) : builder(document), m_document(document), m_arrayFactory(document) {}

    bool Null() { return addValue(Document::none); }
    bool Bool(bool value) { return addValue(Document::getBoolean(value)); }
    bool Int(int value) { return Int64(value); }
    bool Uint(unsigned value) { return Int64(value); }
    bool Int64(std::int64_t value) { return addValue(m_document.addInteger(value)); }
    bool Uint64(std::uint64_t value) { return Int64(std::int64_t(value)); }

    // Buffers the elements of a possible vector, because one pickle value per element would double the memory use.
    bool Double(double value)
    {
        if (!m_mayBeVector)
            return addValue(m_document.addFloat(value));
        m_bufferedNumbers.push_back(value);
        return true;
    }

    bool String(const char *text, rapidjson::SizeType size, bool)
    {
        return flushBufferedNumbers() && builder.addText({text, size});
    }

    bool Key(const char *text, rapidjson::SizeType size, bool)
    {
        m_followsDataKey = std::string_view(text, size) == "data";
        return builder.addText({text, size});
    }

    bool StartObject() { return flushBufferedNumbers() && builder.openContainer(); }
    bool EndObject(rapidjson::SizeType)
    {
        return addValue(decodeTypeMarker(m_document[builder.closeContainer(Kind::Dict)]));
    }

    bool StartArray()
    {
        const bool isData = m_followsDataKey;
        flushBufferedNumbers();
        m_mayBeVector = isData;
        return builder.openContainer();
    }

    bool EndArray(rapidjson::SizeType)
    {
        const Ref list = builder.closeContainer(Kind::List);
        const std::vector<double> numbers = std::exchange(m_bufferedNumbers, {});
        return addValue(numbers.empty() ? list : m_arrayFactory.createArray(numbers));
    }

    ContainerBuilder builder;

private:
    bool flushBufferedNumbers()
    {
        m_mayBeVector = m_followsDataKey = false;
        for (const double number : std::exchange(m_bufferedNumbers, {}))
            builder.addValue(m_document.addFloat(number));
        return true;
    }

    bool addValue(Ref value) { return flushBufferedNumbers() && builder.addValue(value); }

    Ref convertToSet(Value list)
    {
        std::vector<Ref> items;
        list.forEach([&](Value item) { items.push_back(item.getRef()); });
        return m_document.addContainer(Kind::Set, items);
    }

    Ref convertToArray(Value data)
    {
        if (data.isObject())
            return data.getRef();
        std::vector<double> numbers;
        data.forEach([&](Value number) { numbers.push_back(number.toDouble()); });
        return m_arrayFactory.createArray(numbers);
    }

    Ref decodeTypeMarker(Value dict)
    {
        if (dict.getItemCount() > 4)
            return dict.getRef();
        for (const char *marker : {"==SET==", "py/set"}) {
            if (!dict[marker].isNone())
                return convertToSet(dict[marker]);
        }
        const std::string_view type = dict["__type__"].getKind() == Kind::String ? dict["__type__"].toString() : "";
        const Value data = dict["data"];
        if (type == "set")
            return convertToSet(data);
        if (type == "ndarray")
            return convertToArray(data["data"]);
        if (type == "datetime")
            return m_document.addObject(Kind::Call, m_document.addGlobal("datetime", "datetime.fromisoformat"),
                                        m_document.addTuple({data.getRef()}));
        if (type != "dataclass")
            return dict.getRef();
        const std::string_view classPath = data["class-path"].toString();
        const std::size_t dotIndex = std::min(classPath.rfind('.'), classPath.size());
        return m_document.addObject(Kind::Instance,
                                    m_document.addGlobal(classPath.substr(0, dotIndex),
                                                         classPath.substr(std::min(dotIndex + 1, classPath.size()))),
                                    m_document.addTuple({}), data["data"].getRef());
    }

    Document &m_document;
    numpy::ArrayFactory m_arrayFactory;
    std::vector<double> m_bufferedNumbers;
    bool m_followsDataKey = false;
    bool m_mayBeVector = false;
};

struct MessagePackVisitor : msgpack::null_visitor {
    explicit MessagePackVisitor(Document &document) : builder(document) {}

    bool visit_nil() { return builder.addValue(Document::none); }
    bool visit_boolean(bool value) { return builder.addValue(Document::getBoolean(value)); }
    bool visit_positive_integer(std::uint64_t value) { return visit_negative_integer(std::int64_t(value)); }
    bool visit_negative_integer(std::int64_t value) { return builder.addValue(builder.document.addInteger(value)); }
    bool visit_float32(float value) { return visit_float64(value); }
    bool visit_float64(double value) { return builder.addValue(builder.document.addFloat(value)); }
    bool visit_str(const char *text, std::uint32_t size) { return builder.addText({text, size}); }
    bool visit_bin(const char *bytes, std::uint32_t size)
    {
        return builder.addValue(builder.document.addBlob(Kind::Bytes, {bytes, size}));
    }
    bool visit_ext(const char *, std::uint32_t) { return visit_nil(); }
    bool start_array(std::uint32_t) { return builder.openContainer(); }
    bool end_array() { return builder.addValue(builder.closeContainer(Kind::List)); }
    bool start_map(std::uint32_t) { return builder.openContainer(); }
    bool end_map() { return builder.addValue(builder.closeContainer(Kind::Dict)); }

    ContainerBuilder builder;
};

struct IntegerMapVisitor : msgpack::null_visitor {
    bool start_map_key() { return pairs.emplace_back(), isKey = true; }
    bool start_map_value() { return !(isKey = false); }
    bool visit_positive_integer(std::uint64_t value)
    {
        if (pairs.empty())
            return false;
        isKey ? void(pairs.back().first = value) : void(pairs.back().second = std::uint32_t(value));
        return true;
    }

    std::vector<std::pair<std::uint64_t, std::uint32_t>> pairs;
    bool isKey = false;
};
// NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

template <typename Visitor>
void runMessagePackVisitor(std::string_view bytes, Visitor &visitor)
{
    std::size_t offset = 0;
    if (!msgpack::parse(bytes.data(), bytes.size(), offset, visitor))
        throw Error(Tr::tr("is damaged or cut off: it is not valid MessagePack"));
}

} // namespace

Ref readJson(Document &document, const QByteArray &text)
{
    JsonHandler handler(document);
    rapidjson::MemoryStream stream(text.constData(), std::size_t(text.size()));
    rapidjson::Reader reader;
    if (const auto result = reader.Parse<rapidjson::kParseNanAndInfFlag>(stream, handler); result.IsError())
        throw Error(Tr::tr("is not valid JSON (%1, at %2)")
                        .arg(rapidjson::GetParseError_En(result.Code()), Tr::tr("byte %1").arg(result.Offset())));
    return handler.builder.getLastValue();
}

Document parseMessagePack(std::string_view bytes)
{
    Document document;
    MessagePackVisitor visitor(document);
    runMessagePackVisitor(bytes, visitor);
    document.setRoot(visitor.builder.getLastValue());
    return document;
}

std::vector<std::pair<std::uint64_t, std::uint32_t>> parseMessagePackIntegerMap(std::string_view bytes)
{
    IntegerMapVisitor visitor;
    runMessagePackVisitor(bytes, visitor);
    return std::move(visitor.pairs);
}

} // namespace catscope::pickle
