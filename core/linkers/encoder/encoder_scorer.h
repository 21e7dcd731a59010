#pragma once

#include "core/linkers/encoder/tuned_encoder.h"
#include "core/linking/explanation.h"

#include <unordered_map>

namespace catscope {

/// Cosine similarities between a mention and one concept. A value is -1 if the concept has no vectors of that kind.
struct CosineScores {
    double exampleSimilarity = -1;
    double nameSimilarity = -1; ///< The fallback for concepts with few or no training examples.
    qint64 exampleCount = 0;

    double getMax() const { return std::max(exampleSimilarity, nameSimilarity); }
};

/// Compares mentions with concepts in the embedding space of a model's encoder. It keeps a reference to the model and
/// is not thread-safe.
class EncoderScorer {
public:
    using Vector = std::span<const float>;

    /// Throws if the model has no encoder, or the neural module is not installed.
    explicit EncoderScorer(const Model &model);

    /// Returns one vector per element of `mentions`, which need not be sorted. The vectors are valid until the next
    /// call.
    std::vector<Vector> encode(std::string_view text, std::span<const Span> mentions);
    CosineScores computeSimilarity(Vector mention, ConceptId id);
    /// Returns all stored examples of concept `id`, by descending similarity.
    std::vector<NearestExample> findNearestExamples(Vector mention, ConceptId id) const;
    /// Searches all concepts that have prototypes, not only the candidates of a name. Sorted by descending similarity.
    std::vector<std::pair<ConceptId, double>>
    findNearestConcepts(Vector mention, std::size_t limit, const std::function<bool(ConceptId)> &isAllowed = {}) const;

private:
    const std::vector<float> &getNameVectors(ConceptId id);

    const Model &m_model;
    std::shared_ptr<const TunedEncoder> m_encoder;
    std::vector<float> m_vectors;
    std::unordered_map<ConceptId, std::vector<float>> m_nameVectorCache;
};

} // namespace catscope
