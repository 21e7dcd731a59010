#pragma once

#include "core/linking/token_stream.h"
#include "core/math/vector_sums.h"

namespace catscope {

/// The weighted mean of the word vectors around one mention, for each of the model's context windows.
class ContextVectors {
public:
    struct Word {
        int token = 0;
        WordId word = noId;
        float weight = 1;
        /// Index of the narrowest window that contains the word; all wider windows contain it too.
        std::size_t firstWindow = 0;
        const float *vector = nullptr;
    };

    explicit ContextVectors(const TokenStream &tokens);

    void computeVectors(Span mentionTokens, bool emulatesMedCatQuirks = true);
    /// The two steps of computeVectors(), for a caller that replaces the `vector` of some words between them.
    std::span<Word> collectWords(Span mentionTokens, bool emulatesMedCatQuirks = true);
    void computeMeans();

    const std::vector<Word> &getWords() const { return m_words; }
    TrainingView getVectors() const { return {0, 0, m_windowMask, m_means.data()}; }

    /// Returns the cosine similarity in `window`, or `std::nullopt` if this context or `target` has no vector for it.
    std::optional<double> computeWindowSimilarity(const TrainingView &target, std::size_t window) const;
    /// Returns the weighted sum of the per-window similarities to `target`.
    double computeSimilarity(const TrainingView &target) const;
    /// Returns each context word's additive contribution to computeSimilarity(), in the order of getWords().
    std::vector<double> computeAttributions(const TrainingView &target) const;

private:
    void collectContextWords(int startToken, int direction);

    const TokenStream &m_tokens;
    const Model &m_model;
    std::vector<Word> m_words;
    std::vector<float> m_means;
    std::array<float, maxWindows> m_squaredNorms{};
    std::vector<WeightedVector> m_terms;
    std::vector<int> m_wordCounts;
    WindowMask m_windowMask = 0;
};

} // namespace catscope
