#pragma once

#include "core/linkers/combined/word_sequence.h"
#include "core/privacy/document_support.h"

#include <map>

namespace catscope::ranking {

/// Collects the statistics that associate a concept, a parent or a type with words outside its mentions, and keeps
/// those that enough documents support. In a vector sum, each word needs that support by itself.
class ContextStatisticsCollector {
public:
    using VectorSumKey = std::pair<VectorSumKind, HashKey>;

    /// Holds references to `model` and to `statistics`, whose `meanVector` must be set.
    ContextStatisticsCollector(const Model &model, CorpusStatistics &statistics, int minSourceCount)
        : m_model(model), m_statistics(statistics), m_minSourceCount(minSourceCount)
    {
    }

    /// The following calls to the add methods refer to this document.
    void beginDocument(const WordSequence &words, SourceId source);
    void addCount(CounterKind kind, HashKey key, float weight = 1);
    void addLocalContext(std::span<const VectorSumKey> keys, Span wordSpan, float weight);
    void addDocumentContext(std::span<const VectorSumKey> keys, float weight);
    /// Adds the statistics that have enough support to `statistics`. Call it once, after the last document.
    void storeSupportedStatistics();

private:
    struct WeightedWord {
        WordId word = noId;
        float weight = 0;
    };
    struct DocumentWords {
        SourceId source = 0;
        std::vector<WeightedWord> words;
    };
    struct Context {
        std::uint32_t documentIndex = 0;
        Span wordSpan; ///< The mention; empty if the context is the whole document.
        float weight = 0;
    };
    struct SupportedWeight {
        float weight = 0;
        DocumentSupport support;
    };

    void forEachContextWord(const Context &context, const auto &visitor) const;
    std::vector<float> computeCenteredSum(std::span<const WeightedWord> words) const;
    /// Returns the factor that scales the centered vector of `context` to norm 1, or 0 if it has none.
    float computeNormalizationFactor(const Context &context) const;
    void addContext(std::span<const VectorSumKey> keys, const Context &context);
    /// `weightByWord` is indexed by WordId. It must hold only zeros, and does so again on return.
    std::vector<WeightedWord> sumSupportedWords(std::span<const Context> contexts,
                                                std::vector<SupportedWeight> &weightByWord) const;

    const Model &m_model;
    CorpusStatistics &m_statistics;
    int m_minSourceCount;
    std::vector<DocumentWords> m_documents;
    std::optional<float> m_documentNormalizationFactor;
    std::map<CounterKind, QHash<HashKey, SupportedWeight>> m_counts;
    std::map<VectorSumKey, std::vector<Context>> m_contexts;
};

} // namespace catscope::ranking
