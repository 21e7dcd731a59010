#pragma once

#include "core/relations/cooccurrence_graph.h"

namespace catscope::relations {

/// Context features of a pair: pooled word vectors and hashed words before, between and after its two mentions. Not
/// thread-safe.
class PairContext {
public:
    static constexpr Index wordFeatureCount = 1U << 17U;

    explicit PairContext(const CooccurrenceGraph &graph);

    /// Three segments for each of the two mention orders: cause first and effect first.
    std::size_t getVectorSize() const { return 6 * m_dimensions; }
    /// Appends to `wordFeatures` the distinct hashes of each word combined with its segment.
    void computeFeatures(Arc arc, std::span<float> vector, std::vector<Index> &wordFeatures);

private:
    using Segments = std::array<std::vector<Index>, 3>;

    void computeEdgeFeatures(Arc arc);
    void extractSegments(Cooccurrence cooccurrence, Segments &segments) const;
    void poolWordVectors(std::span<const Index> words, float weight, float *sum);
    void addNeighborHashes(Index mention, std::vector<Index> &hashes) const;

    const CooccurrenceGraph &m_graph;
    std::size_t m_dimensions;
    /// By node: hashes of the words adjacent to its first mentions.
    std::vector<std::vector<Index>> m_neighborHashes;
    // Cache for the last edge, whose two arcs differ only in that the mention orders are swapped.
    Index m_cachedEdge = noId;
    std::vector<float> m_vectors;
    std::array<std::vector<Index>, 2> m_hashes;
    Segments m_segments;
    std::vector<float> m_maxVector;
    std::vector<bool> m_isFeatureEmitted = std::vector<bool>(wordFeatureCount);
};

} // namespace catscope::relations
