#pragma once

#include "core/base/progress.h"
#include "core/relations/linked_corpus.h"

namespace catscope::relations {

/// A directed edge, encoded as 2 * edge index, plus 1 if it runs from the edge's second node to its first.
using Arc = std::uint32_t;
inline Arc getReverseArc(Arc arc)
{
    return arc ^ 1U;
}

inline quint64 makePairKey(Index first, Index second)
{
    return quint64(first) << 32U | second;
}

/// Two mentions within one window.
struct Cooccurrence {
    Index earlier = 0;
    Index later = 0;
};

/// The graph of candidate pairs. A node is an entity or, in per-document mode, an entity in one document. The edges
/// before getFirstSeenArc() are placeholders without nodes: each represents all unseen pairs that allow the same
/// relation types.
class CooccurrenceGraph {
public:
    static constexpr std::size_t maxEdges = 10000000;
    static constexpr std::size_t maxCooccurrences = 60000000;

    /// Entity pairs in `hiddenPairs`, keyed by makePairKey() in either order, are treated as never co-occurring.
    explicit CooccurrenceGraph(std::shared_ptr<const LinkedCorpus> corpus, const QSet<quint64> &hiddenPairs = {},
                               const Progress &progress = {});

    const LinkedCorpus &getCorpus() const { return *m_corpus; }
    Index getNodeCount() const { return Index(m_entities.size()); }
    Index getNodeEntity(Index node) const { return m_entities[node]; }
    Index getMentionNode(Index mention) const { return m_nodesByMention[mention]; }

    Arc getArcCount() const { return Arc(m_sources.size()); }
    Arc getFirstSeenArc() const { return m_firstSeenArc; }
    Index getSource(Arc arc) const { return m_sources[arc]; }
    Index getTarget(Arc arc) const { return m_sources[getReverseArc(arc)]; }
    /// Returns -1 if no relation type allows this direction.
    int getRelationTypeIndex(Arc arc) const { return m_typeIndices[arc]; }
    RelationTriple getTriple(Arc arc) const
    {
        return {getNodeEntity(getSource(arc)), getNodeEntity(getTarget(arc)), getRelationTypeIndex(arc)};
    }
    /// Returns the arc between the two nodes, or the placeholder arc if they never co-occur.
    Arc findArc(Index from, Index to) const;
    /// Returns the placeholder arc for unseen pairs with these relation types.
    Arc getUnseenArc(int forwardTypeIndex, int backwardTypeIndex) const;

    /// In document order.
    std::span<const Cooccurrence> getCooccurrences(Arc arc) const;
    Index getDocumentIndex(Cooccurrence cooccurrence) const
    {
        return m_corpus->getMentions()[cooccurrence.later].documentIndex;
    }
    int getSentenceDistance(Cooccurrence cooccurrence) const;
    /// Returns up to `limit` co-occurrences, sorted by sentence distance and then by word distance.
    std::vector<Cooccurrence> findNearestCooccurrences(Arc arc, std::size_t limit) const;

private:
    struct EdgeCooccurrence {
        Index edge = 0;
        Cooccurrence cooccurrence;
    };

    void addNodes();
    Index internEdge(Index first, Index second);
    void pairMentions(const LinkedCorpus::DocumentRecord &document, const QSet<quint64> &hiddenPairs,
                      std::deque<EdgeCooccurrence> &edgeCooccurrences);
    void groupCooccurrences(const std::deque<EdgeCooccurrence> &edgeCooccurrences);

    std::shared_ptr<const LinkedCorpus> m_corpus;
    std::vector<Index> m_entities;
    std::vector<Index> m_nodesByMention;
    Arc m_firstSeenArc = 0;
    std::vector<Index> m_sources;
    std::vector<std::int8_t> m_typeIndices;
    QHash<quint64, Index> m_edges;
    std::vector<Index> m_cooccurrenceOffsets;
    std::vector<Cooccurrence> m_cooccurrences;
};

} // namespace catscope::relations
