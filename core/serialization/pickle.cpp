#include "core/serialization/pickle.h"

#include "core/base/huge_pages.h"
#include "core/serialization/numpy.h"

#include <QVarLengthArray>

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace catscope::pickle {
namespace {

constexpr Ref emptyTupleRef = 3;
constexpr Ref firstSmallIntRef = 4;
constexpr std::int64_t smallIntCount = 256;

} // namespace

Kind Value::getKind() const
{
    return m_document->m_nodes[m_ref].kind;
}

void Value::throwTypeMismatch(const QString &expected) const
{
    throw Error(Tr::tr("holds another kind of value where %1 should be").arg(expected));
}

bool Value::toBool() const
{
    return !isNone() && toDouble() != 0;
}

double Value::toDouble() const
{
    const std::uint64_t payload = m_document->m_nodes[m_ref].payload;
    if (getKind() == Kind::Float)
        return std::bit_cast<double>(payload);
    if (getKind() == Kind::Int || getKind() == Kind::Bool)
        return double(std::int64_t(payload));
    if (const auto scalar = numpy::readScalar(*this))
        return *scalar;
    throwTypeMismatch(Tr::tr("a number"));
}

std::int64_t Value::toInt() const
{
    const double number = toDouble();
    if (!(std::abs(number) <= 0x1p53))
        throwTypeMismatch(Tr::tr("a count"));
    return std::int64_t(number);
}

void Value::prefetch() const
{
    hwy::Prefetch(&m_document->m_nodes[m_ref]);
}

std::uint64_t Value::toBits() const
{
    if (getKind() != Kind::Int)
        throwTypeMismatch(Tr::tr("a number"));
    return m_document->m_nodes[m_ref].payload;
}

std::string_view Value::toString() const
{
    if (isNone())
        return {};
    if (getKind() != Kind::String)
        throwTypeMismatch(Tr::tr("text"));
    return toBytes();
}

std::string_view Value::toBytes() const
{
    if (getKind() < Kind::String || getKind() > Kind::ByteArray)
        throwTypeMismatch(Tr::tr("bytes"));
    const std::string_view bytes = m_document->getBytes(m_document->m_nodes[m_ref]);
    consumeWorkBudget(bytes.size() / 8);
    return bytes;
}

std::size_t Value::getItemCount() const
{
    return getKind() >= Kind::List ? m_document->m_nodes[m_ref].size : 0;
}

Value Value::getItem(std::size_t index) const
{
    if (index >= getItemCount())
        throwTypeMismatch(Tr::tr("a longer list"));
    consumeWorkBudget(1);
    return {*m_document, m_document->m_items[m_document->m_nodes[m_ref].payload + index], m_isSecondThread};
}

Value Value::asDict() const
{
    Value dict = *this;
    if (isObject()) {
        dict = getItem(DictItems).isNone() ? getItem(State) : getItem(DictItems);
        if (dict.getKind() == Kind::Dict &&
            dict["__dict__"].getKind() == Kind::Dict) // Pydantic models nest their attributes this way.
            dict = dict["__dict__"];
    }
    if (dict.getKind() != Kind::Dict && !dict.isNone())
        throwTypeMismatch(Tr::tr("a dictionary"));
    return dict;
}

Value Value::asSequence() const
{
    Value sequence = *this;
    if (isObject() && getClassName().ends_with("set")) // Before protocol 4, a set is a call with a list.
        sequence = getItem(Arguments).getItemCount() > 0 ? getItem(Arguments).getItem(0) : getItem(Arguments);
    const Kind sequenceKind = sequence.getKind();
    if (!sequence.isNone() && (sequenceKind < Kind::List || sequenceKind > Kind::FrozenSet) &&
        (sequenceKind != Kind::Dict || sequence.getItemCount() > 0))
        throwTypeMismatch(Tr::tr("a list"));
    return sequence;
}

Value Value::operator[](std::string_view key) const
{
    const Value dict = asDict();
    const Document::Node &node = m_document->m_nodes[dict.m_ref];
    consumeWorkBudget(node.size / 16);
    for (std::size_t i = node.size; i >= 2; i -= 2) {
        const Ref *pair = &m_document->m_items[node.payload + i - 2];
        const Document::Node &name = m_document->m_nodes[pair[0]];
        if (name.kind == Kind::String && name.size == key.size() && m_document->getBytes(name) == key)
            return {*m_document, pair[1], m_isSecondThread};
    }
    return {*m_document, Document::none, m_isSecondThread};
}

std::string Value::getClassName() const
{
    const Value global = isObject() ? getItem(Callable) : *this;
    if (global.getKind() != Kind::Global)
        return {};
    return std::string(global.getItem(0).toString()).append(".").append(global.getItem(1).toString());
}

Document::Document()
{
    m_nodes = {{}, {.kind = Kind::Bool}, {.kind = Kind::Bool, .payload = 1}, {.kind = Kind::Tuple}};
    for (std::int64_t value = 0; value < smallIntCount; ++value)
        m_nodes.push_back({.kind = Kind::Int, .payload = std::uint64_t(value)});
}

// A pickle can reference one large value millions of times. The work budget keeps traversal time proportional to the
// data size.
void Value::consumeWorkBudget(std::size_t workUnits) const
{
    std::uint64_t &consumedWork = m_document->m_workCounters[m_isSecondThread ? 23 : 8];
    consumedWork += workUnits;
    const std::uint64_t workLimit =
        16 * (std::uint64_t(m_document->m_source.size()) + m_document->m_addedBytes) + (std::uint64_t(1) << 22U);
    if (consumedWork > workLimit)
        throw Error(Tr::tr("pickle traversal exceeded the work limit (%1 > %2): too many references to shared objects")
                        .arg(consumedWork)
                        .arg(workLimit));
}

Ref Document::addNode(const Node &node)
{
    if (m_nodes.size() >= std::numeric_limits<Ref>::max())
        throw Error(Tr::tr("holds more than 4 billion values"));
    m_nodes.push_back(node);
    return Ref(m_nodes.size() - 1);
}

std::string_view Document::getBytes(const Node &node) const
{
    return node.isAdded
               ? std::string_view(m_addedChunks[node.payload >> 32U].data() + std::uint32_t(node.payload), node.size)
               : std::string_view(m_source.constData() + node.payload, node.size);
}

Ref Document::addInteger(std::int64_t value)
{
    return value >= 0 && value < smallIntCount ? firstSmallIntRef + Ref(value)
                                               : addNode({.kind = Kind::Int, .payload = std::uint64_t(value)});
}

Ref Document::addFloat(double value)
{
    return addNode({.kind = Kind::Float, .payload = std::bit_cast<std::uint64_t>(value)});
}

Ref Document::internString(std::string_view text)
{
    const auto existingEntry = std::ranges::find(m_internedStrings, text, &std::pair<std::string, Ref>::first);
    if (existingEntry != m_internedStrings.end())
        return existingEntry->second;
    return m_internedStrings.emplace_back(text, markShared(addString(text))).second;
}

Ref Document::addBlob(Kind kind, std::string_view bytes)
{
    constexpr std::size_t chunkSize = 1 << 16;
    if (m_addedChunks.empty() || m_addedChunks.back().size() + bytes.size() > m_addedChunks.back().capacity())
        m_addedChunks.emplace_back().reserve(std::max(chunkSize, bytes.size()));
    const std::uint64_t location = std::uint64_t(m_addedChunks.size() - 1) << 32U | m_addedChunks.back().size();
    m_addedChunks.back().append(bytes);
    m_addedBytes += bytes.size() + sizeof(Node);
    return addNode({.kind = kind, .isAdded = true, .size = std::uint32_t(bytes.size()), .payload = location});
}

void Document::reserve(std::size_t valueCount, std::size_t itemCount)
{
    reserveWithHugePages(m_nodes, m_nodes.size() + valueCount);
    reserveWithHugePages(m_items, m_items.size() + itemCount);
}

Ref Document::addContainer(Kind kind, std::span<const Ref> items)
{
    if (kind == Kind::Tuple && items.empty())
        return emptyTupleRef;
    const Ref ref = addNode({.kind = kind, .size = std::uint32_t(items.size()), .payload = m_items.size()});
    m_items.insert(m_items.end(), items.begin(), items.end());
    m_addedBytes += items.size();
    return ref;
}

Ref Document::addDict(std::initializer_list<std::pair<std::string_view, Ref>> pairs)
{
    QVarLengthArray<Ref, 32> items;
    for (const auto &[key, value] : pairs)
        items << internString(key) << value;
    return addContainer(Kind::Dict, items);
}

Ref Document::addGlobal(std::string_view module, std::string_view name)
{
    return markShared(addContainer(Kind::Global, std::array{addString(module), addString(name)}));
}

Ref Document::addObject(Kind kind, Ref callable, Ref arguments, Ref state)
{
    return addContainer(kind, std::array<Ref, ObjectPartCount>{callable, arguments, state, none, none});
}

void Document::append(Ref container, std::span<const Ref> items)
{
    Node &node = m_nodes[container];
    const std::size_t size = node.size + items.size();
    if (size > std::numeric_limits<std::int32_t>::max())
        throw Error(Tr::tr("holds a list of more than 2 billion items"));
    if (!node.hasSpareCapacity || size > std::bit_ceil(node.size)) {
        // Most containers are filled by a single append, so the first allocation has the exact size.
        node.hasSpareCapacity = node.size > 0;
        const std::size_t start = m_items.size();
        m_items.resize(start + (node.hasSpareCapacity ? std::bit_ceil(size) : size));
        std::copy_n(m_items.data() + node.payload, node.size, m_items.data() + start);
        node.payload = start;
    }
    std::ranges::copy(items, m_items.data() + node.payload + node.size);
    node.size = std::uint32_t(size);
}

void Document::setItem(Ref container, std::size_t index, Ref item)
{
    m_items[m_nodes[container].payload + index] = item;
}

void Document::setDictItem(Ref dict, std::string_view key, Ref value)
{
    const Value pairs = (*this)[dict].asDict();
    if (pairs.isNone())
        throw Error(Tr::tr("holds nothing where a dictionary should be"));
    for (std::size_t i = pairs.getItemCount(); i >= 2; i -= 2) {
        if (pairs.getItem(i - 2).getKind() == Kind::String && pairs.getItem(i - 2).toString() == key)
            return setItem(pairs.getRef(), i - 1, value);
    }
    append(pairs.getRef(), {internString(key), value});
}

} // namespace catscope::pickle
