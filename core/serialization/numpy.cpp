#include "core/serialization/numpy.h"

#include <QFloat16>
#include <QtEndian>

#include <bit>

namespace catscope::numpy {

using namespace pickle;

namespace {

Array createTypedArray(Value bytes, Value dtype)
{
    const bool isBigEndian =
        dtype.getItem(State).getItemCount() > 1 && dtype.getItem(State).getItem(1).toString() == ">";
    return {bytes.toBytes(), dtype.getItem(Arguments).getItem(0).toString(), isBigEndian};
}

std::string_view getCallableName(Value value)
{
    const bool isNamed = value.isObject() && value.getItem(Callable).getKind() == Kind::Global;
    return isNamed ? value.getItem(Callable).getItem(1).toString() : std::string_view();
}

/// The state is (version, shape, dtype, column order, bytes); dill passes it as an argument.
Value getArrayState(Value value)
{
    const std::string_view callableName = getCallableName(value);
    if (callableName != "_create_array" && callableName != "_reconstruct" && callableName != "ndarray")
        throw Error(Tr::tr("holds another kind of value where a vector should be"));
    return callableName == "_create_array" ? value.getItem(Arguments).getItem(2) : value.getItem(State);
}

template <typename T>
T loadElement(const char *bytes, bool isBigEndian)
{
    return isBigEndian ? qFromBigEndian<T>(bytes) : qFromLittleEndian<T>(bytes);
}

Ref makeDtype(Document &document, std::string_view code)
{
    const Ref unset = document.addInteger(-1);
    const Ref dtype = document.addObject(
        Kind::Call, document.addGlobal("numpy", "dtype"),
        document.addTuple({document.addString(code), Document::getBoolean(false), Document::getBoolean(true)}),
        document.addTuple({document.addInteger(3), document.addString("<"), Document::none, Document::none,
                           Document::none, unset, unset, document.addInteger(0)}));
    return document.markShared(dtype);
}

} // namespace

Array::Array(std::string_view bytes, std::string_view typeCode, bool isBigEndian)
    : m_bytes(bytes), m_isBigEndian(isBigEndian)
{
    constexpr std::array<std::string_view, 6> supportedTypes{"f2", "f4", "f8", "i4", "i8", "b1"};
    if (std::ranges::count(supportedTypes, typeCode) == 0)
        throw Error(Tr::tr("holds an array of the unknown type “%1”").arg(toQString(typeCode).left(20)));
    m_typeKind = typeCode[0];
    m_itemSize = std::size_t(typeCode[1] - '0');
    if (bytes.size() % m_itemSize != 0)
        throw Error(Tr::tr("holds an array that is cut off"));
}

double Array::at(std::size_t index) const
{
    const char *bytes = m_bytes.data() + index * m_itemSize;
    switch (m_itemSize) {
    case 1: return *bytes != 0 ? 1 : 0;
    case 2: return float(std::bit_cast<qfloat16>(loadElement<quint16>(bytes, m_isBigEndian)));
    case 4:
        return m_typeKind == 'f' ? double(loadElement<float>(bytes, m_isBigEndian))
                                 : double(loadElement<qint32>(bytes, m_isBigEndian));
    default:
        return m_typeKind == 'f' ? loadElement<double>(bytes, m_isBigEndian)
                                 : double(loadElement<qint64>(bytes, m_isBigEndian));
    }
}

void Array::copyTo(float *output) const
{
    const std::size_t count = size();
    if (m_typeKind == 'f' && m_itemSize == sizeof(float) && !m_isBigEndian && count > 0)
        return qFromLittleEndian<float>(m_bytes.data(), qsizetype(count), output);
    for (std::size_t i = 0; i < count; ++i)
        output[i] = float(at(i));
}

std::vector<float> Array::toFloats() const
{
    std::vector<float> floats(size());
    copyTo(floats.data());
    return floats;
}

Array readArray(Value value)
{
    if (getCallableName(value) == "_frombuffer")
        return createTypedArray(value.getItem(Arguments).getItem(0), value.getItem(Arguments).getItem(1));
    const Value state = getArrayState(value);
    return createTypedArray(state.getItem(4), state.getItem(2));
}

std::vector<std::int64_t> readShape(Value value)
{
    const Value sizes =
        getCallableName(value) == "_frombuffer" ? value.getItem(Arguments).getItem(2) : getArrayState(value).getItem(1);
    std::vector<std::int64_t> shape;
    sizes.forEach([&](Value size) { shape.push_back(size.toInt()); });
    return shape;
}

std::optional<double> readScalar(Value value)
{
    if (getCallableName(value) != "scalar")
        return std::nullopt;
    const Array numbers = createTypedArray(value.getItem(Arguments).getItem(1), value.getItem(Arguments).getItem(0));
    return numbers.size() == 1 ? std::optional(numbers.at(0)) : std::nullopt;
}

// Calling ndarray itself avoids NumPy's private modules, whose names differ between its versions 1 and 2.
ArrayFactory::ArrayFactory(Document &document)
    : m_document(document), m_ndarrayClass(document.addGlobal("numpy", "ndarray")),
      m_float32Dtype(makeDtype(document, "f4")), m_float64Dtype(makeDtype(document, "f8"))
{
}

template <typename T>
Ref ArrayFactory::createArray(std::span<const T> numbers, Ref dtype, std::vector<std::int64_t> shape)
{
    std::string bytes(numbers.size_bytes(), '\0');
    if (!numbers.empty())
        qToLittleEndian<T>(numbers.data(), qsizetype(numbers.size()), bytes.data());
    Document &targetDocument = m_document;
    if (shape.empty())
        shape = {std::int64_t(numbers.size())};
    std::vector<Ref> sizes(shape.size());
    std::ranges::transform(shape, sizes.begin(), [&](std::int64_t size) { return targetDocument.addInteger(size); });
    return targetDocument.addObject(
        Kind::Call, m_ndarrayClass, targetDocument.addTuple({targetDocument.addInteger(0)}),
        targetDocument.addTuple({targetDocument.addInteger(1), targetDocument.addContainer(Kind::Tuple, sizes), dtype,
                                 Document::getBoolean(false), targetDocument.addBlob(Kind::Bytes, bytes)}));
}

Ref ArrayFactory::createArray(std::span<const float> numbers, std::vector<std::int64_t> shape)
{
    return createArray(numbers, m_float32Dtype, std::move(shape));
}

Ref ArrayFactory::createArray(std::span<const double> numbers)
{
    return createArray(numbers, m_float64Dtype, {});
}

} // namespace catscope::numpy
