#pragma once

#include "core/base/error.h"

#include <QCborArray>
#include <QCborMap>
#include <QtEndian>

#include <cmath>
#include <utility>

namespace catscope {

/// Helpers for Catscope's CBOR formats. Numeric arrays are stored as little-endian byte strings.

[[noreturn]] inline void throwInvalidStoredField(const char *field, const QString &value, const QString &expected)
{
    throw Error(Tr::tr("the stored model data is damaged: “%1” is %2; expected %3").arg(field, value, expected));
}

/// Throws unless `field` has `expectedCount` elements.
inline void validateStoredCount(const char *field, std::integral auto count, std::integral auto expectedCount)
{
    if (std::cmp_not_equal(count, expectedCount))
        throwInvalidStoredField(field, Tr::tr("of length %1").arg(count), Tr::tr("length %1").arg(expectedCount));
}

/// Throws unless `value` is in the closed interval from `minValue` to `maxValue`.
inline void validateStoredRange(const char *field, double value, double minValue, double maxValue)
{
    if (std::isnan(value) || value < minValue || value > maxValue)
        throwInvalidStoredField(field, QString::number(value, 'g', 12),
                                Tr::tr("a number from %1 to %2").arg(minValue, 0, 'g', 12).arg(maxValue, 0, 'g', 12));
}

inline qint64 decodeStoredInteger(const QCborValue &value, const char *field,
                                  qint64 minValue = std::numeric_limits<qint64>::min(),
                                  qint64 maxValue = std::numeric_limits<qint64>::max())
{
    if (!value.isInteger())
        throwInvalidStoredField(field, value.isUndefined() ? Tr::tr("missing") : value.toDiagnosticNotation().left(40),
                                Tr::tr("an integer"));
    validateStoredRange(field, double(value.toInteger()), double(minValue), double(maxValue));
    return value.toInteger();
}

template <typename List>
QByteArray encodeNumbers(const List &numbers)
{
    using Number = List::value_type;
    QByteArray bytes(qsizetype(numbers.size() * sizeof(Number)), Qt::Uninitialized);
    if (!bytes.isEmpty())
        qToLittleEndian<Number>(numbers.data(), qsizetype(numbers.size()), bytes.data());
    return bytes;
}

template <typename T>
QList<T> decodeNumbers(const QCborValue &value)
{
    const QByteArray bytes = value.toByteArray();
    QList<T> numbers(bytes.size() / qsizetype(sizeof(T)));
    if (!numbers.isEmpty())
        qFromLittleEndian<T>(bytes.constData(), numbers.size(), numbers.data());
    return numbers;
}

constexpr double maxStoredMagnitude = 1e15;

inline QList<float> decodeFiniteFloats(const QCborValue &value, const char *field,
                                       double minValue = -maxStoredMagnitude)
{
    QList<float> numbers = decodeNumbers<float>(value);
    for (const float number : std::as_const(numbers))
        validateStoredRange(field, number, minValue, maxStoredMagnitude);
    return numbers;
}

/// Decodes the CBOR map in `bytes`. Throws if its "format" is not an integer or is greater than `maxFormatVersion`.
inline QCborValue decodeVersionedMap(const QByteArray &bytes, int maxFormatVersion)
{
    QCborParserError parserError{};
    QCborValue content = QCborValue::fromCbor(bytes, &parserError);
    if (parserError.error != QCborError::NoError)
        throw Error(Tr::tr("the stored model data is damaged: invalid CBOR at byte %1 (%2)")
                        .arg(parserError.offset)
                        .arg(parserError.errorString()));
    if (decodeStoredInteger(std::as_const(content)["format"], "format") > maxFormatVersion)
        throw Error(Tr::tr("the model data was stored by a newer Catscope; please upgrade"));
    return content;
}

} // namespace catscope
