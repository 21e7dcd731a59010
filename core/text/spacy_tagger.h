#pragma once

#include "core/math/dense.h"

#include <QByteArray>

#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>

namespace catscope::spacy {

enum class Feature : std::uint8_t { Norm, Prefix, Suffix, Shape, Spacy, IsSpace, Orth, Lower };

struct HashEmbedding {
    Feature feature = Feature::Norm;
    std::uint32_t seed = 0;
    std::vector<float> table;
};

/// A maxout layer followed by layer normalization. The outputs of `linear` are indexed by [piece][unit].
struct Maxout {
    DenseLayer linear;
    std::vector<float> gain;
    std::vector<float> bias;
};

/// The spaCy model's static word vectors, read directly from `fileBytes` without copying.
struct StaticVectors {
    QByteArray fileBytes;
    std::size_t dataOffset = 0;
    std::size_t rowCount = 0;
    /// An open-addressing hash table; ID 0 marks an empty slot.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> rowsById;
    DenseLayer projection;

    void buildIndex(const std::vector<std::pair<std::uint64_t, std::uint32_t>> &keys);
    const char *findVector(std::uint64_t id) const;
};

/// spaCy's tok2vec (hash embeddings, static vectors, a maxout window encoder) and the tagger on top of it.
struct TaggerWeights {
    std::size_t width = 0;
    int windowSize = 1;
    std::unordered_map<std::uint64_t, std::string> norms;
    std::vector<HashEmbedding> embeddings;
    StaticVectors vectors;
    Maxout inputLayer;
    std::vector<Maxout> layers;
    DenseLayer outputLayer;
};

/// Predicts tags for selected tokens, computing only their receptive field of a few tokens on each side. Not
/// thread-safe.
class Tagger {
public:
    struct Word {
        std::uint32_t key = 0; ///< A small integer that identifies `text`; it indexes the embedding cache.
        std::string_view text;
        bool hasTrailingSpace = false;
    };
    using WordAccessor = std::function<Word(int tokenIndex)>;

    explicit Tagger(const TaggerWeights &weights) : m_weights(weights) {}

    /// Returns the index of the highest-scoring label for each of `requestedIndices`, which must be in ascending order.
    std::vector<int> predictTags(const WordAccessor &getWord, int tokenCount, std::span<const int> requestedIndices);
    /// Must be called before the values of Word::key are reassigned.
    void clearEmbeddingCache();

private:
    void predictTagBatch(const WordAccessor &getWord, int tokenCount, std::span<const int> requestedIndices,
                         std::vector<int> &labels);
    void embedWords(const std::vector<Word> &words);
    void gatherFeatures(const Word &word, float *out) const;
    /// Applies the maxout and layer normalization of `layer` to row `row` of m_results, and writes the result to `out`.
    void applyMaxoutAndLayerNorm(const Maxout &layer, std::size_t row, float *out) const;
    std::uint32_t &getEmbeddingRow(const Word &word);

    const TaggerWeights &m_weights;
    std::vector<std::uint32_t> m_embeddingRows; ///< Indexed by key and trailing space; 0 if not yet cached.
    std::vector<float> m_embeddings;
    std::vector<float> m_states;
    std::vector<float> m_results;
    std::vector<const float *> m_rows;
};

} // namespace catscope::spacy
