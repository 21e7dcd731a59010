#include "core/relations/association.h"

#include <cmath>
#include <map>

namespace catscope::relations {
namespace {

/// Counts the distinct windows in a sequence of sorted, possibly overlapping ranges.
struct WindowCounter {
    Index count = 0;
    int nextWindow = 0;

    void add(Span windowRange)
    {
        count += std::max(0, windowRange.end - std::max(nextWindow, windowRange.start));
        nextWindow = std::max(nextWindow, windowRange.end);
    }
};

float computeLogOnePlus(auto count)
{
    return std::log(1 + float(count));
}

} // namespace

double computeMutualInformation(const CooccurrenceProbabilities &probabilities)
{
    return std::log(probabilities.joint / (probabilities.first * probabilities.second));
}

double computeProximityScore(int sentenceDistance, int windowSize)
{
    return -std::log((sentenceDistance + 1) / (2.0 * windowSize));
}

double computeCausalAssociation(const CooccurrenceProbabilities &probabilities, double proximityScore)
{
    const double dominance =
        probabilities.joint / (std::min(probabilities.maxJointWithFirst, probabilities.maxJointWithSecond) -
                               probabilities.joint + probabilities.epsilon);
    return computeMutualInformation(probabilities) * proximityScore * dominance;
}

AssociationStatistics::AssociationStatistics(const CooccurrenceGraph &graph, const Progress &progress)
    : m_graph(graph), m_pairs(graph.getArcCount() / 2), m_nodes(graph.getNodeCount()), m_windowOffsets(1)
{
    const LinkedCorpus &corpus = graph.getCorpus();
    for (const LinkedCorpus::DocumentRecord &document : corpus.getDocuments()) {
        progress.throwIfCanceled();
        m_windowOffsets.push_back(m_windowOffsets.back() + corpus.countWindows(document));
        accumulateNodeStatistics(document);
    }
    std::vector<WindowCounter> windowCounters(corpus.getEntityCount());
    for (Index mention = 0; mention < corpus.getMentions().size(); ++mention)
        windowCounters[corpus.getMentions()[mention].entity].add(getWindowRange(mention, mention));
    for (const WindowCounter &counter : windowCounters)
        m_entityWindowCounts.push_back(counter.count);

    for (Arc arc = graph.getFirstSeenArc(); arc < graph.getArcCount(); arc += 2) {
        progress.report(arc, graph.getArcCount());
        const PairStatistics &pair = m_pairs[arc / 2] = computePairStatistics(arc);
        for (NodeStatistics *node : {&m_nodes[graph.getSource(arc)], &m_nodes[graph.getTarget(arc)]}) {
            node->maxWindowCount = std::max(node->maxWindowCount, pair.windowCount);
            node->maxSameSentenceCount = std::max(node->maxSameSentenceCount, pair.sameSentenceCount);
        }
    }
    computeScores();
}

Span AssociationStatistics::getWindowRange(Index earlier, Index later) const
{
    const LinkedCorpus &corpus = m_graph.getCorpus();
    const Index documentIndex = corpus.getMentions()[later].documentIndex;
    const int windowOffset = m_windowOffsets[documentIndex] - corpus.getDocuments()[documentIndex].sentenceRange.start;
    return {
        std::max(m_windowOffsets[documentIndex],
                 corpus.getMentions()[later].sentenceIndex + windowOffset - corpus.getConfig().windowSize + 1),
        std::min(m_windowOffsets[documentIndex + 1], corpus.getMentions()[earlier].sentenceIndex + windowOffset + 1)};
}

AssociationStatistics::PairStatistics AssociationStatistics::computePairStatistics(Arc arc) const
{
    const LinkedCorpus &corpus = m_graph.getCorpus();
    PairStatistics pair;
    WindowCounter windowCounter;
    double proximitySum = 0;
    Index lastDocumentIndex = noId;
    for (const Cooccurrence cooccurrence : m_graph.getCooccurrences(arc)) {
        const LinkedCorpus::Mention &later = corpus.getMentions()[cooccurrence.later];
        const LinkedCorpus::DocumentRecord &document = corpus.getDocuments()[later.documentIndex];
        const int sentenceDistance = m_graph.getSentenceDistance(cooccurrence);
        windowCounter.add(getWindowRange(cooccurrence.earlier, cooccurrence.later));
        proximitySum += computeProximityScore(sentenceDistance, corpus.getConfig().windowSize);
        pair.sameSentenceCount += sentenceDistance == 0;
        pair.documentCount += std::exchange(lastDocumentIndex, later.documentIndex) != later.documentIndex;
        pair.minWordDistance = std::uint16_t(std::min<int>(
            pair.minWordDistance, later.wordIndex - corpus.getMentions()[cooccurrence.earlier].wordIndex));
        pair.isInFirstSentence |= later.sentenceIndex == document.sentenceRange.start;
        pair.isOutsideTrainingSplit |= document.split != DatasetSplit::Training;
    }
    pair.windowCount = pair.corpusWindowCount = windowCounter.count;
    pair.proximityScore = float(proximitySum / double(m_graph.getCooccurrences(arc).size()));
    return pair;
}

void AssociationStatistics::accumulateNodeStatistics(const LinkedCorpus::DocumentRecord &document)
{
    struct NodeOccurrences {
        Index mentionCount = 0;
        Span sentenceRange;
    };
    struct RoleGroup {
        Index nodeCount = 0;
        Index maxMentionCount = 0;
    };
    const LinkedCorpus &corpus = m_graph.getCorpus();
    std::map<Index, NodeOccurrences> occurrencesByNode;
    std::map<int, RoleGroup> groupsByRoles;
    for (int index = document.mentionRange.start; index < document.mentionRange.end; ++index) {
        const LinkedCorpus::Mention &mention = corpus.getMentions()[index];
        NodeOccurrences &occurrences = occurrencesByNode[m_graph.getMentionNode(index)];
        RoleGroup &group = groupsByRoles[corpus.getRoles(mention.entity).toBitmask()];
        occurrences.sentenceRange.end = mention.sentenceIndex - document.sentenceRange.start;
        if (occurrences.mentionCount++ == 0) {
            occurrences.sentenceRange.start = occurrences.sentenceRange.end;
            ++group.nodeCount;
        }
        group.maxMentionCount = std::max(group.maxMentionCount, occurrences.mentionCount);
    }
    for (const auto &[index, occurrences] : occurrencesByNode) {
        NodeStatistics &node = m_nodes[index];
        const RoleGroup &group = groupsByRoles[corpus.getRoles(m_graph.getNodeEntity(index)).toBitmask()];
        node.mentionCount += occurrences.mentionCount;
        const auto updateMean = [count = float(++node.documentCount)](float &mean, float value) {
            mean += (value - mean) / count;
        };
        updateMean(node.relativeFrequency, float(occurrences.mentionCount) / float(group.maxMentionCount));
        updateMean(node.logCompetitorCount, std::log(float(group.nodeCount)));
        updateMean(node.firstSentenceFraction, occurrences.sentenceRange.start == 0 ? 1 : 0);
        updateMean(node.firstPosition,
                   float(occurrences.sentenceRange.start) / float(document.sentenceRange.getLength()));
        updateMean(node.lastPosition, float(occurrences.sentenceRange.end) / float(document.sentenceRange.getLength()));
    }
}

void AssociationStatistics::computeScores()
{
    const auto forEachPair = [this](const auto &callback) {
        for (Arc arc = m_graph.getFirstSeenArc(); arc < m_graph.getArcCount(); arc += 2) {
            const RelationTriple triple = m_graph.getTriple(arc);
            callback(m_pairs[arc / 2], std::min(triple.cause, triple.effect), std::max(triple.cause, triple.effect));
        }
    };
    if (m_graph.getCorpus().getConfig().isPerDocument) {
        QHash<quint64, Index> windowCountsByPair;
        forEachPair([&](const PairStatistics &pair, Index first, Index second) {
            windowCountsByPair[makePairKey(first, second)] += pair.windowCount;
        });
        forEachPair([&](PairStatistics &pair, Index first, Index second) {
            pair.corpusWindowCount = windowCountsByPair[makePairKey(first, second)];
        });
    }
    std::vector<Index> maxWindowCounts(m_entityWindowCounts.size());
    forEachPair([&](const PairStatistics &pair, Index first, Index second) {
        for (const Index entity : {first, second})
            maxWindowCounts[entity] = std::max(maxWindowCounts[entity], pair.corpusWindowCount);
    });
    const double totalWindowCount = m_windowOffsets.back();
    forEachPair([&](PairStatistics &pair, Index first, Index second) {
        const CooccurrenceProbabilities probabilities{
            m_entityWindowCounts[first] / totalWindowCount, m_entityWindowCounts[second] / totalWindowCount,
            pair.corpusWindowCount / totalWindowCount,      maxWindowCounts[first] / totalWindowCount,
            maxWindowCounts[second] / totalWindowCount,     1 / totalWindowCount};
        pair.mutualInformation = float(computeMutualInformation(probabilities));
        pair.score = float(computeCausalAssociation(probabilities, pair.proximityScore));
    });
}

void AssociationStatistics::computeFeatures(Arc arc, std::span<float> features) const
{
    const PairStatistics &pair = (*this)[arc];
    auto output = std::ranges::copy(
                      std::array{std::copysign(computeLogOnePlus(std::abs(pair.score)), pair.score),
                                 pair.mutualInformation, pair.proximityScore, computeLogOnePlus(pair.windowCount),
                                 computeLogOnePlus(pair.corpusWindowCount), computeLogOnePlus(pair.sameSentenceCount),
                                 float(pair.sameSentenceCount) / float(m_graph.getCooccurrences(arc).size()),
                                 float(pair.sameSentenceCount > 0), computeLogOnePlus(pair.minWordDistance),
                                 float(pair.isInFirstSentence)},
                      features.begin())
                      .out;
    for (const Index index : {m_graph.getSource(arc), m_graph.getTarget(arc)}) {
        const NodeStatistics &node = m_nodes[index];
        output =
            std::ranges::copy(
                std::array{computeLogOnePlus(node.mentionCount),
                           computeLogOnePlus(m_entityWindowCounts[m_graph.getNodeEntity(index)]),
                           node.relativeFrequency, node.logCompetitorCount, node.firstSentenceFraction,
                           node.firstPosition, node.lastPosition, float(pair.windowCount) / float(node.maxWindowCount),
                           (float(pair.sameSentenceCount) + 0.5F) / (float(node.maxSameSentenceCount) + 0.5F)},
                output)
                .out;
    }
}

} // namespace catscope::relations
