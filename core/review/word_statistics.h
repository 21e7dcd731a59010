#pragma once

#include "core/review/sample_corpus.h"

#include <array>

namespace catscope::review {

/// What the corpus and the terminology say about one word. The model's links serve as labels, so no answer is needed.
struct WordRecord {
    std::string lowercase{}; ///< The first spelling in the corpus.
    int count = 0;
    int documentCount = 0;
    int linkStartCount = 0;
    int linkEndCount = 0;
    int nameCount = 0; ///< The model's names that contain the word.
    int nameStartCount = 0;
    int nameEndCount = 0;
    bool isStopWord = false;
    bool hasVector = false;
    float generalFrequency = 0; ///< The logarithm of one more than its count per million in the model's vocabulary.
    /// Log odds that a link ends with a word that has its character n-grams, its suffix, and its vector.
    float spellingScore = 0;
    float suffixScore = 0;
    float vectorScore = 0;
};

/// Log ratios of how often a link has the previous token, the previous two, the next one, and the next two.
using ContextScores = std::array<float, 4>;

class WordStatistics {
public:
    WordStatistics(const SampleCorpus &corpus, const Model &model, const Progress &progress);

    const WordRecord &getWord(int documentIndex, int token) const
    {
        return m_words[m_wordIndices[std::size_t(documentIndex)][std::size_t(token)]];
    }
    /// False for punctuation, numbers, stop words that are not in capitals, and indices outside the document.
    bool isContentWord(int documentIndex, int token) const;
    /// The occurrence itself is left out of the counts.
    ContextScores computeContextScores(int documentIndex, Span tokenSpan) const;

private:
    struct ContextCount {
        float linkCount = 0;
        float totalCount = 0;
    };

    void countWords(int documentIndex, std::vector<int> &lastDocumentByWord);
    void countContexts(int documentIndex);
    std::array<std::size_t, 4> computeContextSlots(const PhraseTokens &tokens, Span tokenSpan) const;
    void countNameWords(const Model &model, const std::function<void(std::string_view)> &onFinalWord);
    void computeVectorScores(const Model &model);

    const SampleCorpus &m_corpus;
    std::vector<WordRecord> m_words;
    std::unordered_map<std::uint64_t, std::uint32_t> m_wordIndexByHash;
    std::vector<std::vector<std::uint32_t>> m_wordIndices; ///< Indexed by document, then by token.
    std::vector<ContextCount> m_contextCounts;             ///< A hash table without collision handling.
    ContextCount m_totalContextCount;
};

} // namespace catscope::review
