#include "core/privacy/word_groups.h"

#include "core/math/vector_sums.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

namespace catscope {
namespace {

/// Returns the vector of `word` with the weight that gives it length 1, or weight 0 if it has no direction.
WeightedVector getUnitVector(const Model &model, WordId word)
{
    const float *vector = model.getWordVector(word);
    const float squaredNorm = computeDotProducts(vector, {vector, model.getDimensionCount()}).squaredNorm;
    return {vector, std::isnormal(squaredNorm) ? 1 / std::sqrt(squaredNorm) : 0};
}

float projectOntoAxis(WeightedVector vector, std::span<const float> axis)
{
    return vector.weight * computeDotProducts(vector.values, axis).dotProduct;
}

/// Weighting by the vocabulary's counts gives the expected vector of a word about which only the group is known.
std::vector<float> computeGroupMean(const Model &model, std::span<const WordId> words)
{
    std::vector<WeightedVector> terms;
    terms.reserve(words.size());
    float totalWeight = 0;
    for (const WordId word : words) {
        terms.push_back({model.getWordVector(word), std::max(0.0F, float(model.getTables().wordCounts[word])) + 1});
        totalWeight += terms.back().weight;
    }
    for (WeightedVector &term : terms)
        term.weight /= totalWeight;
    std::vector<float> mean(model.getDimensionCount());
    addWeightedVectors(terms, mean);
    return mean;
}

/// Estimates the first principal component of the unit vectors of `words`, by power iteration on an evenly spaced
/// sample.
std::vector<float> estimatePrincipalAxis(const Model &model, std::span<const WordId> words)
{
    constexpr std::size_t maxSampleSize = 512;
    constexpr int iterationCount = 12;
    std::vector<WeightedVector> sample(std::min(words.size(), maxSampleSize));
    for (std::size_t i = 0; i < sample.size(); ++i)
        sample[i] = getUnitVector(model, words[i * words.size() / sample.size()]);
    std::vector<float> sum(model.getDimensionCount());
    addWeightedVectors(sample, sum);
    std::vector<float> axis(sample.front().values, sample.front().values + sum.size());
    std::vector<WeightedVector> terms;
    for (int iteration = 0; iteration < iterationCount; ++iteration) {
        const DotProducts sumProducts = computeDotProducts(sum.data(), axis);
        if (!std::isnormal(sumProducts.squaredNorm))
            break;
        // The centered projections sum to 0, so the vectors need no centering.
        const float meanProjection = sumProducts.dotProduct / float(sample.size());
        const float scale = 1 / std::sqrt(sumProducts.squaredNorm);
        terms = sample;
        for (WeightedVector &term : terms)
            term.weight *= scale * (projectOntoAxis(term, axis) - meanProjection);
        std::ranges::fill(axis, 0.0F);
        addWeightedVectors(terms, axis);
    }
    return axis;
}

void sortAlongPrincipalAxis(const Model &model, std::span<WordId> words)
{
    const std::vector<float> axis = estimatePrincipalAxis(model, words);
    std::vector<std::pair<float, WordId>> projections;
    projections.reserve(words.size());
    for (const WordId word : words) {
        const float projection = projectOntoAxis(getUnitVector(model, word), axis);
        projections.emplace_back(std::isnan(projection) ? 0 : projection, word);
    }
    std::ranges::sort(projections);
    std::ranges::transform(projections, words.begin(), [](const auto &entry) { return entry.second; });
}

} // namespace

WordGroups::WordGroups(const Model &model)
    : m_dimensionCount(model.getDimensionCount()), m_groupIndices(model.getTables().words.size())
{
    std::vector<WordId> words(m_groupIndices.size());
    std::iota(words.begin(), words.end(), 0);
    if (!words.empty() && m_dimensionCount > 0)
        splitIntoGroups(model, words, std::min(words.size(), maxGroupCount));
}

std::shared_ptr<const WordGroups> WordGroups::loadFromModel(const Model &model)
{
    static std::mutex mutex;
    static std::shared_ptr<const WordGroups> cachedGroups;
    static std::uint64_t cachedHash = 0;
    const auto hashArray = [](const auto &array, std::uint64_t seed) {
        return hashBytes({reinterpret_cast<const char *>(array.data()), array.size() * sizeof(array[0])}, seed);
    };
    const std::uint64_t hash = hashArray(model.getTables().wordVectors, hashArray(model.getTables().wordCounts, 0));
    const std::scoped_lock lock(mutex);
    if (!cachedGroups || cachedHash != hash) {
        cachedGroups = std::make_shared<const WordGroups>(model);
        cachedHash = hash;
    }
    return cachedGroups;
}

void WordGroups::splitIntoGroups(const Model &model, std::span<WordId> words, std::size_t groupCount)
{
    if (groupCount == 1) {
        for (const WordId word : words)
            m_groupIndices[word] = std::uint16_t(m_means.size() / m_dimensionCount);
        std::ranges::copy(computeGroupMean(model, words), std::back_inserter(m_means));
        return;
    }
    sortAlongPrincipalAxis(model, words);
    const std::size_t firstGroupCount = groupCount / 2;
    const std::size_t firstWordCount = words.size() * firstGroupCount / groupCount;
    splitIntoGroups(model, words.first(firstWordCount), firstGroupCount);
    splitIntoGroups(model, words.subspan(firstWordCount), groupCount - firstGroupCount);
}

} // namespace catscope
