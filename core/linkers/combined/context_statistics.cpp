#include "core/linkers/combined/context_statistics.h"

#include "core/base/map_entries.h"
#include "core/math/vectors.h"

namespace catscope::ranking {

void ContextStatisticsCollector::beginDocument(const WordSequence &words, SourceId source)
{
    DocumentWords &document = m_documents.emplace_back(DocumentWords{source, {}});
    document.words.reserve(std::size_t(words.size()));
    for (int word = 0; word < words.size(); ++word)
        document.words.push_back({words[word].wordId, words[word].weight});
    m_documentNormalizationFactor.reset();
}

void ContextStatisticsCollector::addCount(CounterKind kind, HashKey key, float weight)
{
    SupportedWeight &count = m_counts[kind][key];
    count.weight += weight;
    count.support.addSource(m_documents.back().source);
}

void ContextStatisticsCollector::forEachContextWord(const Context &context, const auto &visitor) const
{
    const std::vector<WeightedWord> &words = m_documents[context.documentIndex].words;
    const auto visitWord = [&](int index, float factor) {
        if (const WeightedWord &word = words[std::size_t(index)]; word.weight > 0)
            visitor(WeightedWord{word.word, word.weight * factor * context.weight});
    };
    if (!context.wordSpan.isEmpty()) {
        forEachWindowWord(context.wordSpan, int(words.size()), visitWord);
        return;
    }
    for (int index = 0; index < int(words.size()); ++index)
        visitWord(index, 1);
}

std::vector<float> ContextStatisticsCollector::computeCenteredSum(std::span<const WeightedWord> words) const
{
    std::vector<WeightedVector> terms;
    terms.reserve(words.size() + 1);
    for (const WeightedWord &word : words)
        terms.push_back({m_model.getWordVector(word.word), word.weight});
    return sumCenteredVectors(terms, m_statistics.meanVector);
}

float ContextStatisticsCollector::computeNormalizationFactor(const Context &context) const
{
    std::vector<WeightedWord> words;
    forEachContextWord(context, [&](const WeightedWord &word) { words.push_back(word); });
    const std::vector<float> sum = computeCenteredSum(words);
    const float norm = sum.empty() ? 0 : mapVector(sum.data(), sum.size()).norm();
    return norm > 1e-6F ? 1 / norm : 0;
}

void ContextStatisticsCollector::addLocalContext(std::span<const VectorSumKey> keys, Span wordSpan, float weight)
{
    const auto documentIndex = std::uint32_t(m_documents.size() - 1);
    addContext(keys, {documentIndex, wordSpan, weight * computeNormalizationFactor({documentIndex, wordSpan, 1})});
}

void ContextStatisticsCollector::addDocumentContext(std::span<const VectorSumKey> keys, float weight)
{
    const auto documentIndex = std::uint32_t(m_documents.size() - 1);
    if (!m_documentNormalizationFactor)
        m_documentNormalizationFactor = computeNormalizationFactor({documentIndex, {}, 1});
    addContext(keys, {documentIndex, {}, weight * *m_documentNormalizationFactor});
}

void ContextStatisticsCollector::addContext(std::span<const VectorSumKey> keys, const Context &context)
{
    for (const VectorSumKey &key : keys.first(context.weight > 0 ? keys.size() : 0)) {
        std::vector<Context> &contexts = m_contexts[key];
        if (!contexts.empty() && contexts.back().documentIndex == context.documentIndex &&
            contexts.back().wordSpan == context.wordSpan)
            contexts.back().weight += context.weight;
        else
            contexts.push_back(context);
    }
}

std::vector<ContextStatisticsCollector::WeightedWord>
ContextStatisticsCollector::sumSupportedWords(std::span<const Context> contexts,
                                              std::vector<SupportedWeight> &weightByWord) const
{
    std::vector<WeightedWord> words;
    for (const Context &context : contexts) {
        forEachContextWord(context, [&](const WeightedWord &word) {
            SupportedWeight &total = weightByWord[word.word];
            if (!total.support.isSufficient(1))
                words.push_back(word);
            total.weight += word.weight;
            total.support.addSource(m_documents[context.documentIndex].source);
        });
    }
    for (WeightedWord &word : words) {
        const SupportedWeight total = std::exchange(weightByWord[word.word], {});
        word.weight = total.support.isSufficient(m_minSourceCount) ? total.weight : 0;
    }
    std::erase_if(words, [](const WeightedWord &word) { return word.weight == 0; });
    return words;
}

void ContextStatisticsCollector::storeSupportedStatistics()
{
    for (auto &[kind, counts] : m_counts) {
        for (const auto &[key, count] : MapEntries(counts)) {
            if (count.support.isSufficient(m_minSourceCount))
                m_statistics.addCount(kind, key, true, count.weight);
        }
    }
    std::vector<SupportedWeight> weightByWord(m_model.getTables().words.size());
    for (const auto &[key, contexts] : m_contexts)
        m_statistics.addVector(key.first, key.second, computeCenteredSum(sumSupportedWords(contexts, weightByWord)), 1);
}

} // namespace catscope::ranking
