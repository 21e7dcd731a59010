#pragma once

#include "core/serialization/pickle.h"

#include <optional>

/// Reads and creates NumPy arrays and scalars in their pickled representation.
namespace catscope::numpy {

/// A view of an array's elements in their serialized dtype and byte order.
class Array {
public:
    /// `typeCode` is a NumPy dtype code such as "f8".
    Array(std::string_view bytes, std::string_view typeCode, bool isBigEndian = false);

    std::size_t size() const { return m_bytes.size() / m_itemSize; }
    double at(std::size_t index) const;
    void copyTo(float *output) const;
    std::vector<float> toFloats() const;

private:
    std::string_view m_bytes;
    char m_typeKind = 'f';
    std::size_t m_itemSize = 0;
    bool m_isBigEndian = false;
};

/// Throws if `value` is not an array of numbers.
Array readArray(pickle::Value value);
std::vector<std::int64_t> readShape(pickle::Value value);
std::optional<double> readScalar(pickle::Value value);

/// Adds arrays to a document. An array is one-dimensional unless `shape` is given.
class ArrayFactory {
public:
    explicit ArrayFactory(pickle::Document &document);

    pickle::Ref createArray(std::span<const float> numbers, std::vector<std::int64_t> shape = {});
    pickle::Ref createArray(std::span<const double> numbers);

private:
    template <typename T>
    pickle::Ref createArray(std::span<const T> numbers, pickle::Ref dtype, std::vector<std::int64_t> shape);

    pickle::Document &m_document;
    pickle::Ref m_ndarrayClass;
    pickle::Ref m_float32Dtype;
    pickle::Ref m_float64Dtype;
};

} // namespace catscope::numpy
