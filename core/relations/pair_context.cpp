#include "core/relations/pair_context.h"

#include "core/math/vector_sums.h"
#include "core/math/vectors.h"

#include <QVarLengthArray>

namespace catscope::relations {
namespace {

constexpr int maxWordsOutside = 5;
constexpr int maxWordsBetween = 30;
constexpr std::size_t maxPhraseLength = 4;
constexpr std::size_t maxCooccurrencesPerEdge = 8;
constexpr std::size_t maxNeighborHashes = 48;

/// Tags that are hashed with a word, in addition to the segment indices 0 to 2.
enum HashTag : std::uint8_t { AcrossSentences = 3, Phrase = 6, Neighbor = 9 };

Index combineFeatureHashes(Index hash, Index value)
{
    return Index((quint64(hash) << 32U | value) * 0x9E3779B97F4A7C15ULL >> 32U) ^ hash * 0x85EBCA6BU;
}

} // namespace

PairContext::PairContext(const CooccurrenceGraph &graph)
    : m_graph(graph), m_dimensions(graph.getCorpus().getModel().getDimensionCount()),
      m_neighborHashes(graph.getNodeCount()), m_vectors(getVectorSize()), m_maxVector(m_dimensions)
{
    for (Index mention = 0; mention < graph.getCorpus().getMentions().size(); ++mention) {
        if (std::vector<Index> &hashes = m_neighborHashes[graph.getMentionNode(mention)];
            hashes.size() < maxNeighborHashes)
            addNeighborHashes(mention, hashes);
    }
}

void PairContext::addNeighborHashes(Index mention, std::vector<Index> &hashes) const
{
    const LinkedCorpus &corpus = m_graph.getCorpus();
    const Span wordRange = corpus.getDocuments()[corpus.getMentions()[mention].documentIndex].wordRange;
    for (const int offset : {-2, -1, 1, 2}) {
        if (const int position = corpus.getMentions()[mention].wordIndex + offset;
            position >= wordRange.start && position < wordRange.end)
            hashes.push_back(combineFeatureHashes(Neighbor + offset, corpus.getWord(position)));
    }
}

void PairContext::extractSegments(Cooccurrence cooccurrence, Segments &segments) const
{
    const LinkedCorpus &corpus = m_graph.getCorpus();
    const Span wordRange = corpus.getDocuments()[m_graph.getDocumentIndex(cooccurrence)].wordRange;
    const int first = corpus.getMentions()[cooccurrence.earlier].wordIndex;
    const int second = corpus.getMentions()[cooccurrence.later].wordIndex;
    const auto appendWords = [&](std::size_t segment, int from, int to) {
        for (int position = std::max(from, wordRange.start); position < std::min(to, wordRange.end); ++position)
            segments[segment].push_back(corpus.getWord(position));
    };
    for (std::vector<Index> &segment : segments)
        segment.clear();
    const int middle = std::min(second, first + 1 + maxWordsBetween / 2);
    appendWords(0, first - maxWordsOutside, first);
    appendWords(1, first + 1, middle);
    appendWords(1, std::max(middle, second - maxWordsBetween / 2), second);
    appendWords(2, second + 1, second + 1 + maxWordsOutside);
}

void PairContext::poolWordVectors(std::span<const Index> words, float weight, float *sum)
{
    const LinkedCorpus &corpus = m_graph.getCorpus();
    const PoolingMethod poolingMethod = corpus.getConfig().poolingMethod;
    QVarLengthArray<WeightedVector, maxWordsBetween> terms;
    float totalWeight = 0;
    for (const Index word : words) {
        if (const float *vector = corpus.getWordVector(word)) {
            terms.append({vector, poolingMethod == PoolingMethod::Idf ? corpus.computeIdf(word) : 1});
            totalWeight += terms.last().weight;
        }
    }
    if (totalWeight <= 0)
        return;
    if (poolingMethod == PoolingMethod::Max) {
        auto maxVector = mapMutableVector(m_maxVector.data(), m_dimensions);
        maxVector = mapVector(terms.first().values, m_dimensions);
        for (const WeightedVector &term : terms)
            maxVector = maxVector.cwiseMax(mapVector(term.values, m_dimensions));
        mapMutableVector(sum, m_dimensions) += weight * maxVector;
        return;
    }
    for (WeightedVector &term : terms)
        term.weight *= weight / totalWeight;
    addWeightedVectors({terms.data(), std::size_t(terms.size())}, {sum, m_dimensions});
}

void PairContext::computeEdgeFeatures(Arc arc)
{
    m_cachedEdge = arc / 2;
    std::ranges::fill(m_vectors, 0.0F);
    for (std::vector<Index> &hashes : m_hashes)
        hashes.clear();
    std::vector<Cooccurrence> cooccurrences = m_graph.findNearestCooccurrences(arc, maxCooccurrencesPerEdge);
    const int minSentenceDistance = m_graph.getSentenceDistance(cooccurrences.front());
    std::erase_if(cooccurrences, [&](Cooccurrence cooccurrence) {
        return m_graph.getSentenceDistance(cooccurrence) > minSentenceDistance;
    });

    const auto getMentionOrder = [&](Cooccurrence cooccurrence) {
        return m_graph.getMentionNode(cooccurrence.earlier) == m_graph.getSource(2 * m_cachedEdge) ? 0 : 1;
    };
    for (const Cooccurrence cooccurrence : cooccurrences) {
        const int order = getMentionOrder(cooccurrence);
        const float weight = 1 / float(std::ranges::count(cooccurrences, order, getMentionOrder));
        extractSegments(cooccurrence, m_segments);
        for (Index segment = 0; segment < m_segments.size(); ++segment) {
            poolWordVectors(m_segments[segment], weight, m_vectors.data() + (3 * order + segment) * m_dimensions);
            for (const Index word : m_segments[segment])
                m_hashes[order].push_back(
                    combineFeatureHashes(segment + (minSentenceDistance > 0 ? Index(AcrossSentences) : 0), word));
        }
        if (minSentenceDistance == 0 && m_segments[1].size() <= maxPhraseLength)
            m_hashes[order].push_back(
                std::accumulate(m_segments[1].begin(), m_segments[1].end(), Index(Phrase), combineFeatureHashes));
    }
}

void PairContext::computeFeatures(Arc arc, std::span<float> vector, std::vector<Index> &wordFeatures)
{
    if (arc / 2 != m_cachedEdge)
        computeEdgeFeatures(arc);
    const Index direction = arc % 2;
    std::ranges::rotate_copy(m_vectors, m_vectors.begin() + std::ptrdiff_t(direction * 3 * m_dimensions),
                             vector.begin());

    const std::array hashLists{&m_hashes[direction], &m_hashes[1 - direction],
                               &m_neighborHashes[m_graph.getSource(arc)], &m_neighborHashes[m_graph.getTarget(arc)]};
    for (Index listIndex = 0; listIndex < hashLists.size(); ++listIndex) {
        for (const Index hash : *hashLists[listIndex]) {
            const Index feature = combineFeatureHashes(listIndex, hash) % wordFeatureCount;
            if (!m_isFeatureEmitted[feature])
                wordFeatures.push_back(feature);
            m_isFeatureEmitted[feature] = true;
        }
    }
    for (const Index feature : wordFeatures)
        m_isFeatureEmitted[feature] = false;
}

} // namespace catscope::relations
