#pragma once

#include <Eigen/Core>

namespace catscope {

/// Maps vector number `index` of the flat array `data` as an Eigen vector. Include this header only from source files,
/// to keep Eigen out of other headers.
inline Eigen::Map<const Eigen::VectorXf> mapVector(const float *data, std::size_t dimensionCount, std::size_t index = 0)
{
    return {data + index * dimensionCount, Eigen::Index(dimensionCount)};
}

inline Eigen::Map<Eigen::VectorXf> mapMutableVector(float *data, std::size_t dimensionCount, std::size_t index = 0)
{
    return {data + index * dimensionCount, Eigen::Index(dimensionCount)};
}

/// The cosine similarity of `a` and `b`. NaN if either is a zero vector, as in MedCAT.
template <typename A, typename B>
double computeCosine(const A &a, const B &b)
{
    return double(a.dot(b)) / std::sqrt(double(a.squaredNorm()) * double(b.squaredNorm()));
}

} // namespace catscope
