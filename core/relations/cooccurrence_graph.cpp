#include "core/relations/cooccurrence_graph.h"

#include <numeric>

namespace catscope::relations {
namespace {

[[noreturn]] void throwGraphTooLarge(const QString &reason)
{
    throw Error(reason + ' ' + Tr::tr("Choose fewer types, a smaller window or fewer notes."));
}

} // namespace

CooccurrenceGraph::CooccurrenceGraph(std::shared_ptr<const LinkedCorpus> corpus, const QSet<quint64> &hiddenPairs,
                                     const Progress &progress)
    : m_corpus(std::move(corpus))
{
    const int typeCount = int(m_corpus->getConfig().relationTypes.size());
    for (int forwardTypeIndex = -1; forwardTypeIndex < typeCount; ++forwardTypeIndex) {
        for (int backwardTypeIndex = -1; backwardTypeIndex < typeCount; ++backwardTypeIndex)
            m_typeIndices.insert(m_typeIndices.end(), {std::int8_t(forwardTypeIndex), std::int8_t(backwardTypeIndex)});
    }
    m_firstSeenArc = Arc(m_typeIndices.size());
    m_sources.assign(m_firstSeenArc, noId);

    addNodes();
    std::deque<EdgeCooccurrence> edgeCooccurrences;
    for (const LinkedCorpus::DocumentRecord &document : m_corpus->getDocuments()) {
        progress.report(&document - m_corpus->getDocuments().data(), m_corpus->getDocuments().size());
        pairMentions(document, hiddenPairs, edgeCooccurrences);
    }
    groupCooccurrences(edgeCooccurrences);
}

void CooccurrenceGraph::addNodes()
{
    std::vector<Index> nodesByEntity(m_corpus->getEntityCount(), noId);
    for (const LinkedCorpus::DocumentRecord &document : m_corpus->getDocuments()) {
        const Index firstReusableNode = m_corpus->getConfig().isPerDocument ? getNodeCount() : 0;
        for (int mention = document.mentionRange.start; mention < document.mentionRange.end; ++mention) {
            const Index entity = m_corpus->getMentions()[mention].entity;
            if (nodesByEntity[entity] == noId || nodesByEntity[entity] < firstReusableNode) {
                nodesByEntity[entity] = getNodeCount();
                m_entities.push_back(entity);
            }
            m_nodesByMention.push_back(nodesByEntity[entity]);
        }
    }
}

Index CooccurrenceGraph::internEdge(Index first, Index second)
{
    Index &edge = m_edges[makePairKey(first, second)];
    if (edge == 0) {
        if (std::size_t(m_edges.size()) > maxEdges)
            throwGraphTooLarge(Tr::tr("There are more than %L1 pairs of concepts.").arg(maxEdges));
        edge = getArcCount() / 2;
        m_sources.insert(m_sources.end(), {first, second});
        m_typeIndices.insert(
            m_typeIndices.end(),
            {std::int8_t(m_corpus->findRelationTypeIndex(getNodeEntity(first), getNodeEntity(second))),
             std::int8_t(m_corpus->findRelationTypeIndex(getNodeEntity(second), getNodeEntity(first)))});
    }
    return edge;
}

void CooccurrenceGraph::pairMentions(const LinkedCorpus::DocumentRecord &document, const QSet<quint64> &hiddenPairs,
                                     std::deque<EdgeCooccurrence> &edgeCooccurrences)
{
    constexpr int maxMentionDistance = 100; // Avoids quadratic time on long lists of mentions.
    const auto &mentions = m_corpus->getMentions();
    std::vector<Index> pairedEntities;
    for (int later = document.mentionRange.start; later < document.mentionRange.end; ++later) {
        const LinkedCorpus::Mention &second = mentions[later];
        pairedEntities.assign(1, second.entity);
        for (int earlier = later - 1; earlier >= std::max(document.mentionRange.start, later - maxMentionDistance);
             --earlier) {
            const LinkedCorpus::Mention &first = mentions[earlier];
            if (second.sentenceIndex - first.sentenceIndex >= m_corpus->getConfig().windowSize)
                break;
            if (first.wordIndex == second.wordIndex || std::ranges::contains(pairedEntities, first.entity))
                continue;
            pairedEntities.push_back(first.entity);
            if ((m_corpus->findRelationTypeIndex(first.entity, second.entity) < 0 &&
                 m_corpus->findRelationTypeIndex(second.entity, first.entity) < 0) ||
                hiddenPairs.contains(makePairKey(first.entity, second.entity)) ||
                hiddenPairs.contains(makePairKey(second.entity, first.entity)))
                continue;
            const auto [low, high] = std::minmax(m_nodesByMention[earlier], m_nodesByMention[later]);
            edgeCooccurrences.push_back({internEdge(low, high), {Index(earlier), Index(later)}});
        }
        if (edgeCooccurrences.size() > maxCooccurrences)
            throwGraphTooLarge(Tr::tr("Concepts stand together more than %L1 times.").arg(maxCooccurrences));
    }
}

void CooccurrenceGraph::groupCooccurrences(const std::deque<EdgeCooccurrence> &edgeCooccurrences)
{
    m_cooccurrenceOffsets.assign(getArcCount() / 2 + 1, 0);
    for (const EdgeCooccurrence &entry : edgeCooccurrences)
        ++m_cooccurrenceOffsets[entry.edge + 1];
    std::partial_sum(m_cooccurrenceOffsets.begin(), m_cooccurrenceOffsets.end(), m_cooccurrenceOffsets.begin());
    std::vector<Index> writeOffsets = m_cooccurrenceOffsets;
    m_cooccurrences.resize(edgeCooccurrences.size());
    for (const EdgeCooccurrence &entry : edgeCooccurrences)
        m_cooccurrences[writeOffsets[entry.edge]++] = entry.cooccurrence;
}

Arc CooccurrenceGraph::getUnseenArc(int forwardTypeIndex, int backwardTypeIndex) const
{
    return 2 * Arc((forwardTypeIndex + 1) * (m_corpus->getConfig().relationTypes.size() + 1) + backwardTypeIndex + 1);
}

Arc CooccurrenceGraph::findArc(Index from, Index to) const
{
    if (const Index edge = m_edges.value(from < to ? makePairKey(from, to) : makePairKey(to, from)); edge != 0)
        return 2 * edge + (from < to ? 0 : 1);
    return getUnseenArc(m_corpus->findRelationTypeIndex(getNodeEntity(from), getNodeEntity(to)),
                        m_corpus->findRelationTypeIndex(getNodeEntity(to), getNodeEntity(from)));
}

std::span<const Cooccurrence> CooccurrenceGraph::getCooccurrences(Arc arc) const
{
    return {m_cooccurrences.data() + m_cooccurrenceOffsets[arc / 2],
            m_cooccurrences.data() + m_cooccurrenceOffsets[arc / 2 + 1]};
}

int CooccurrenceGraph::getSentenceDistance(Cooccurrence cooccurrence) const
{
    return m_corpus->getMentions()[cooccurrence.later].sentenceIndex -
           m_corpus->getMentions()[cooccurrence.earlier].sentenceIndex;
}

std::vector<Cooccurrence> CooccurrenceGraph::findNearestCooccurrences(Arc arc, std::size_t limit) const
{
    const auto getDistanceKey = [this](Cooccurrence cooccurrence) {
        const auto &mentions = m_corpus->getMentions();
        return std::tuple(getSentenceDistance(cooccurrence),
                          mentions[cooccurrence.later].wordIndex - mentions[cooccurrence.earlier].wordIndex,
                          cooccurrence.later);
    };
    std::vector<Cooccurrence> nearest(std::min(limit, getCooccurrences(arc).size()));
    std::ranges::partial_sort_copy(getCooccurrences(arc), nearest, {}, getDistanceKey, getDistanceKey);
    return nearest;
}

} // namespace catscope::relations
