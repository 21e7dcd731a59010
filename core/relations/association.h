#pragma once

#include "core/relations/cooccurrence_graph.h"

namespace catscope::relations {

/// Probabilities estimated as fractions of all windows.
struct CooccurrenceProbabilities {
    double first = 0;
    double second = 0;
    double joint = 0;
    double maxJointWithFirst = 0; ///< The joint probability of the first concept's most frequent pair.
    double maxJointWithSecond = 0;
    double epsilon = 0;
};

double computeMutualInformation(const CooccurrenceProbabilities &probabilities);
double computeProximityScore(int sentenceDistance, int windowSize);
double computeCausalAssociation(const CooccurrenceProbabilities &probabilities, double proximityScore);

/// Frequency, distance and prominence statistics for each co-occurring concept pair.
class AssociationStatistics {
public:
    static constexpr std::size_t featureCount = 28;

    struct PairStatistics {
        float score = 0; ///< The causal association score.
        float mutualInformation = 0;
        float proximityScore = 0;
        Index windowCount = 0;
        Index corpusWindowCount = 0;
        Index sameSentenceCount = 0; ///< Co-occurrences within one sentence.
        Index documentCount = 0;
        std::uint16_t minWordDistance = std::numeric_limits<std::uint16_t>::max();
        bool isInFirstSentence = false;
        bool isOutsideTrainingSplit = false;
    };

    explicit AssociationStatistics(const CooccurrenceGraph &graph, const Progress &progress = {});

    const PairStatistics &operator[](Arc arc) const { return m_pairs[arc / 2]; }
    void computeFeatures(Arc arc, std::span<float> features) const;

private:
    /// The float fields are means over the documents that mention the node.
    struct NodeStatistics {
        Index mentionCount = 0;
        Index documentCount = 0;
        Index maxWindowCount = 0;
        Index maxSameSentenceCount = 0;
        /// Its mention count divided by that of the most frequent concept with the same roles.
        float relativeFrequency = 0;
        float logCompetitorCount = 0;
        float firstSentenceFraction = 0;
        float firstPosition = 0;
        float lastPosition = 0;
    };

    Span getWindowRange(Index earlier, Index later) const;
    PairStatistics computePairStatistics(Arc arc) const;
    void accumulateNodeStatistics(const LinkedCorpus::DocumentRecord &document);
    void computeScores();

    const CooccurrenceGraph &m_graph;
    std::vector<PairStatistics> m_pairs;
    std::vector<NodeStatistics> m_nodes;
    /// The index of each document's first window, followed by the total window count.
    std::vector<int> m_windowOffsets;
    std::vector<Index> m_entityWindowCounts;
};

} // namespace catscope::relations
