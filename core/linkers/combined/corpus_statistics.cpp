#include "core/linkers/combined/corpus_statistics.h"

#include "core/base/cbor.h"
#include "core/math/vector_sums.h"

namespace catscope::ranking {
namespace {

template <typename Value>
QList<HashKey> getSortedHashKeys(const QHash<HashKey, Value> &values)
{
    QList<HashKey> keys = values.keys();
    std::ranges::sort(keys);
    return keys;
}

} // namespace

CorpusStatistics::CorpusStatistics(const QCborValue &stored, std::size_t dimensionCount)
    : meanVector(decodeFiniteFloats(stored["centre"], "centre")), profile(stored["profile"])
{
    const auto vectorSize = qsizetype(dimensionCount);
    const QList<HashKey> counterKeys = decodeNumbers<HashKey>(stored["counted"]);
    const QList<float> counts = decodeFiniteFloats(stored["counts"], "counts", 0);
    const QList<HashKey> sumKeys = decodeNumbers<HashKey>(stored["summed"]);
    const QList<float> sums = decodeFiniteFloats(stored["sums"], "sums");
    validateStoredCount("centre", meanVector.size(), vectorSize);
    validateStoredCount("counts", counts.size(), 2 * counterKeys.size());
    validateStoredCount("sums", sums.size(), vectorSize * sumKeys.size());
    m_frequencies.reserve(counterKeys.size());
    for (qsizetype i = 0; i < counterKeys.size(); ++i)
        m_frequencies.insert(counterKeys[i], {counts[2 * i], std::max(counts[2 * i], counts[2 * i + 1])});
    for (qsizetype i = 0; i < sumKeys.size(); ++i)
        m_vectorSums.insert(sumKeys[i], sums.sliced(i * vectorSize, vectorSize));
}

QCborValue CorpusStatistics::toCbor() const
{
    const QList<HashKey> counterKeys = getSortedHashKeys(m_frequencies);
    QList<float> counts;
    for (const HashKey key : counterKeys)
        counts << m_frequencies[key].positiveCount << m_frequencies[key].totalCount;
    const QList<HashKey> sumKeys = getSortedHashKeys(m_vectorSums);
    QList<float> sums;
    for (const HashKey key : sumKeys)
        sums += m_vectorSums[key];
    return QCborMap{{"centre", encodeNumbers(meanVector)},   {"profile", profile.toCbor()},
                    {"counted", encodeNumbers(counterKeys)}, {"counts", encodeNumbers(counts)},
                    {"summed", encodeNumbers(sumKeys)},      {"sums", encodeNumbers(sums)}};
}

void CorpusStatistics::addCount(CounterKind kind, HashKey key, bool isPositive, float weight)
{
    Frequency &frequency = m_frequencies[combineHashes(key, HashKey(kind))];
    frequency.positiveCount += isPositive ? weight : 0;
    frequency.totalCount += weight;
}

const float *CorpusStatistics::findVectorSum(VectorSumKind kind, HashKey key) const
{
    const auto iterator = m_vectorSums.constFind(combineHashes(key, HashKey(kind)));
    return iterator == m_vectorSums.cend() ? nullptr : iterator->constData();
}

void CorpusStatistics::addVector(VectorSumKind kind, HashKey key, std::span<const float> vector, float weight)
{
    if (vector.empty())
        return;
    QList<float> &total = m_vectorSums[combineHashes(key, HashKey(kind))];
    total.resize(qsizetype(vector.size()));
    addWeightedVectors(std::array{WeightedVector{vector.data(), weight}}, {total.data(), vector.size()});
}

} // namespace catscope::ranking
