#include "core/linkers/combined/corpus_profile.h"

#include "core/base/cbor.h"
#include "core/linkers/combined/word_sequence.h"

#include <algorithm>

namespace catscope::ranking {
namespace {

/// The mean and mean square of the `typicality` of a document's words.
struct TypicalityMoments {
    double count = 0;
    double mean = 0;
    double meanSquare = 0;
};

// Redaction removes most numbers and capitalized words from the training documents, so only the others are compared.
TypicalityMoments computeTypicalityMoments(const WordSequence &words)
{
    TypicalityMoments moments;
    for (int word = 0; word < words.size(); ++word) {
        const WordFeatures &features = words[word];
        if (features.lowercaseHash != features.casedHash || features.hasDigit)
            continue;
        ++moments.count;
        moments.mean += features.typicality;
        moments.meanSquare += features.typicality * features.typicality;
    }
    const double divisor = std::max(moments.count, 1.0);
    return {moments.count, moments.mean / divisor, moments.meanSquare / divisor};
}

} // namespace

CorpusProfile::CorpusProfile(const QCborValue &stored)
{
    if (stored.isUndefined())
        return;
    const QList<float> sums = decodeFiniteFloats(stored, "profile");
    validateStoredCount("profile", sums.size(), m_sums.size());
    std::ranges::copy(sums, m_sums.begin());
}

QCborValue CorpusProfile::toCbor() const
{
    QList<float> sums;
    for (const double sum : m_sums)
        sums.append(float(sum));
    return encodeNumbers(sums);
}

void CorpusProfile::addDocument(const WordSequence &words)
{
    const TypicalityMoments moments = computeTypicalityMoments(words);
    const double logLength = std::log1p(words.size());
    const std::array<double, SumCount> values{1,
                                              moments.mean,
                                              moments.mean * moments.mean,
                                              moments.meanSquare,
                                              1 / std::max(moments.count, 1.0),
                                              logLength,
                                              logLength * logLength};
    std::ranges::transform(m_sums, values, m_sums.begin(), std::plus());
}

bool CorpusProfile::isEmpty() const
{
    constexpr double minDocumentCount = 10;
    return m_sums[Count] < minDocumentCount;
}

float CorpusProfile::computeSimilarity(const WordSequence &words) const
{
    // In standard deviations below the mean.
    constexpr double similarLimit = 2.5;
    constexpr double differentLimit = 3.5;
    constexpr double minLogLengthVariance = 0.25;
    if (isEmpty())
        return 0;
    const TypicalityMoments moments = computeTypicalityMoments(words);
    const double meanScore = getMean(Score);
    // The variance of a document's score has a part between documents, and one that falls with the number of words.
    const double wordVariance = std::max(getMean(WordSquare) - meanScore * meanScore, 1e-6);
    const double documentVariance = std::max(
        getMean(SquaredScore) - meanScore * meanScore - wordVariance * getMean(InverseLength), 0.005 * wordVariance);
    const double scoreDeviation =
        moments.count == 0 ? 0
                           : (meanScore - moments.mean) / std::sqrt(documentVariance + wordVariance / moments.count);
    const double lengthDeviation =
        (getMean(LogLength) - std::log1p(words.size())) /
        std::sqrt(std::max(getMean(SquaredLogLength) - getMean(LogLength) * getMean(LogLength), minLogLengthVariance));
    return float(std::clamp(
        (differentLimit - std::max(scoreDeviation, lengthDeviation)) / (differentLimit - similarLimit), 0.0, 1.0));
}

} // namespace catscope::ranking
