#pragma once

#include "core/base/flat_lists.h"
#include "core/relations/features.h"
#include "core/relations/triads.h"

namespace catscope::relations {

/// The edges used for training, with their features and triads. Arcs are renumbered, except the placeholders for unseen
/// pairs.
class TrainingSample {
public:
    /// Samples labeled edges, then their triads, then unlabeled edges, until the sample's size limit is reached.
    TrainingSample(const CooccurrenceGraph &graph, std::span<const Label> labels, std::span<const float> strengths,
                   ArcFeatureExtractor &extractor, bool includesTriads, const Progress &progress = {});

    const CooccurrenceGraph &getGraph() const { return m_graph; }
    const std::vector<Arc> &getArcs() const { return m_arcs; }
    const std::vector<Label> &getLabels() const { return m_labels; }
    const std::vector<Triad> &getTriads() const { return m_triads; }
    int getRelationTypeIndex(Arc arc) const { return m_graph.getRelationTypeIndex(m_arcs[arc]); }
    /// The feature weights come first, then the rule weights.
    std::size_t getWeightCount() const { return m_featureWeightCount + RuleCount; }

    /// Takes the label prior features from `extractor` again.
    void updateLabelPriorFeatures(const ArcFeatureExtractor &extractor);
    std::vector<double> computeOdds(std::span<const float> weights) const;
    /// Adds each arc's features, multiplied by its entry in `scoreGradients`, to `gradient`.
    void addGradient(std::span<const double> scoreGradients, std::span<float> gradient) const;

private:
    Arc addEdge(Arc arc);
    void sampleTriads(std::span<const float> strengths, const Progress &progress);
    double getFillRatio() const;

    const CooccurrenceGraph &m_graph;
    std::size_t m_denseFeatureCount;
    std::size_t m_featureWeightCount;
    std::vector<Arc> m_arcs;
    QHash<Index, Index> m_edges;
    std::vector<Label> m_labels;
    std::vector<Triad> m_triads;
    std::vector<Arc> m_typedArcs; ///< The arcs that have a relation type, and therefore a feature row.
    std::vector<float> m_denseFeatures;
    FlatLists<Index> m_wordFeatures;
};

RuleWeights extractRuleWeights(std::span<const float> weights);

/// The training loss: the negative log-likelihood of the labels over the triads, plus an L2 penalty on the weights.
class Objective {
public:
    /// `labels` is indexed by the arcs of `sample`.
    Objective(const TrainingSample &sample, std::span<const Label> labels);

    /// The initial weights are also the center of the L2 penalty.
    const std::vector<float> &getInitialWeights() const { return m_initialWeights; }
    double operator()(std::span<const float> weights, std::span<float> gradient) const;

private:
    struct Example {
        Triad triad;
        EdgeStateMatrix stateMask;
        double weight = 1;
    };

    const TrainingSample &m_sample;
    std::vector<Example> m_examples;
    std::vector<float> m_initialWeights;
};

} // namespace catscope::relations
