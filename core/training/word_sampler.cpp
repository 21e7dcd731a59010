#include "core/training/word_sampler.h"

#include "core/text/unicode.h"

#include <bit>
#include <cmath>

namespace catscope {
namespace {

bool hasLetter(std::string_view word)
{
    for (std::size_t position = 0; position < word.size();) {
        if (QChar::isLetter(unicode::decodeNextCodePoint(word, position)))
            return true;
    }
    return false;
}

} // namespace

WordSampler::WordSampler(const Model &model)
{
    const ModelTables &tables = model.getTables();
    double total = 0;
    for (WordId word = 0; word < tables.words.size(); ++word) {
        const double root = std::sqrt(double(std::max<std::int64_t>(tables.wordCounts[word], 0)));
        m_cumulativeProbabilities.push_back(total += root * std::sqrt(root));
        m_isUsable.push_back(!model.getConfig().negativeSamplesRequireLetters || hasLetter(tables.words[word]));
    }
    for (double &probability : m_cumulativeProbabilities)
        probability = total > 0 ? probability / total : 1;
    m_guideTable.resize(std::bit_ceil(m_cumulativeProbabilities.size()));
    WordId word = 0;
    for (std::size_t bucket = 0; bucket < m_guideTable.size(); ++bucket) {
        while (m_cumulativeProbabilities[word] * double(m_guideTable.size()) < double(bucket))
            ++word;
        m_guideTable[bucket] = word;
    }
}

WordId WordSampler::sampleWord(double quantile) const
{
    WordId word = m_guideTable[std::size_t(quantile * double(m_guideTable.size()))];
    while (m_cumulativeProbabilities[word] < quantile)
        ++word;
    return m_isUsable[word] ? word : noId;
}

} // namespace catscope
