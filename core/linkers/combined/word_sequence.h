#pragma once

#include "core/linkers/combined/corpus_statistics.h"
#include "core/linkers/combined/name_vocabulary.h"
#include "core/linking/token_stream.h"
#include "core/math/vector_sums.h"

namespace catscope::ranking {

/// The kind of separator between a word and the previous one.
enum class Gap : std::uint8_t { Space, Hyphen, OpenBracket, Other };

/// The `counterKey` of all words that the model does not know.
constexpr HashKey unknownWordKey = 1;

/// Calls `visitor` with the index and weight factor of each word in the local context of `wordSpan`.
void forEachWindowWord(Span wordSpan, int wordCount, const auto &visitor)
{
    constexpr int windowSize = 12;
    for (int distance = 0; distance < windowSize; ++distance) {
        for (const int word : {wordSpan.start - 1 - distance, wordSpan.end + distance}) {
            if (word >= 0 && word < wordCount)
                visitor(word, float(windowSize + 2 - distance));
        }
    }
}

/// Returns the weighted sum of `terms` after subtracting `meanVector` from each; empty if there are none. Appends to
/// `terms`.
std::vector<float> sumCenteredVectors(std::vector<WeightedVector> &terms, const QList<float> &meanVector);

/// The features of a word that depend only on its spelling.
struct WordFeatures {
    HashKey lowercaseHash = 0;
    HashKey casedHash = 0;
    StemId stem = noId;
    /// The word's key in the counters of context words.
    HashKey counterKey = 0;
    WordId wordId = noId;
    const float *vector = nullptr;
    float weight = 0; ///< Weight of `vector` in a context; small for frequent words.
    float logFrequency = 0;
    /// How much more frequent it is in the training documents than in the corpus of the word vectors, as a logarithm.
    float typicality = 0;
    Frequency insideFrequency;
    int length = 0;
    bool isCommon = false;
    bool isUppercase = false;
    bool hasDigit = false;
    bool isComputed = false;
};

/// The words of a token stream's current text, without punctuation, and their context vectors.
class WordSequence {
public:
    struct Word {
        int token = 0;
        LexemeId lexeme = 0;
        Gap gap = Gap::Other;
    };

    WordSequence(const TokenStream &tokens, const CorpusStatistics &statistics, const NameVocabulary &vocabulary);

    void readTokens();
    int size() const { return int(m_words.size()); }
    const Word &at(int word) const { return m_words[std::size_t(word)]; }
    const WordFeatures &operator[](int word) const { return m_features[at(word).lexeme]; }
    std::string_view getLowercase(int word) const { return m_tokens.getLowercase(at(word).token); }
    /// Returns Gap::Other if `word` is past the end.
    Gap getGapBefore(int word) const { return word < size() ? at(word).gap : Gap::Other; }
    Span toWordSpan(Span tokenSpan) const;
    Span toTokenSpan(Span wordSpan) const { return {at(wordSpan.start).token, at(wordSpan.end - 1).token + 1}; }
    HashKey hashWords(Span wordSpan, HashKey WordFeatures::*form) const;
    HashKey hashInitials(Span wordSpan) const;

    /// These three vectors are mean-centered and have norm 1; they are empty if no word has a vector.
    std::vector<float> computeDocumentVector() const;
    std::vector<float> computeLocalVector(Span wordSpan) const;
    std::vector<float> computeNameVector(ConceptId id) const;
    /// Adds the weighted, uncentered vectors of all words to `sum`, and returns the total weight.
    double accumulateVectors(std::span<float> sum) const;

private:
    void computeFeatures(LexemeId lexeme);
    float computeTypicality(const WordFeatures &features) const;
    float computeWeight(WordId word) const;
    std::vector<float> computeCenteredVector(std::vector<WeightedVector> &terms) const;

    const TokenStream &m_tokens;
    const Model &m_model;
    const CorpusStatistics &m_statistics;
    const NameVocabulary &m_vocabulary;
    double m_totalWordCount;
    int m_generation = 0;
    std::vector<WordFeatures> m_features;
    std::vector<Word> m_words;
};

} // namespace catscope::ranking
