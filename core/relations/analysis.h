#pragma once

#include "core/evaluation/statistics.h"
#include "core/relations/features.h"

namespace catscope::relations {

/// A concept pair that co-occurs in the documents, in its more probable direction.
struct RelationPrediction {
    Arc arc = 0;
    float probability = 0;
    Contributions contributions{};
};

/// A concept pair that never co-occurs in a window but is inferred from chains of two relations.
struct Hypothesis {
    RelationTriple triple;
    double probability = 0;                   ///< The maximum over its chains.
    double support = 0;                       ///< The sum of the probabilities from all its chains.
    std::vector<std::array<Arc, 2>> chains{}; ///< The most probable chains, in descending order.
};

/// Runs CausalTriad on a co-occurrence graph: trains on the labels, scores every pair, and proposes unseen pairs as
/// hypotheses.
class Analysis {
public:
    /// Training requires this many positive pairs and this many negative pairs.
    static constexpr int minLabelsPerClass = 3;

    explicit Analysis(std::shared_ptr<const CooccurrenceGraph> graph, const Verdicts &verdicts = {},
                      FeatureFlags featureFlags = {}, const Progress &progress = {});

    const CooccurrenceGraph &getGraph() const { return *m_graph; }
    const LinkedCorpus &getCorpus() const { return m_graph->getCorpus(); }
    const AssociationStatistics &getAssociation() const { return m_association; }
    /// The label from the documents' annotations only, ignoring verdicts.
    Label getAnnotatedLabel(Arc arc) const { return m_annotatedLabels[arc]; }
    Label getLabel(Arc arc) const { return m_labels[arc]; }

    /// If false, there are no probabilities, contributions or hypotheses.
    bool isTrained() const { return m_isTrained; }
    /// If false, the probabilities of this relation type are based only on the labels of other types.
    bool hasLabels(int typeIndex) const { return m_typeHasLabels[typeIndex]; }
    /// See FitResult::validationF1.
    const std::optional<Estimate> &getValidationF1() const { return m_validationF1; }
    /// Uses the arc's label if it has one, otherwise its probability and the threshold.
    bool isAccepted(Arc arc) const;
    float getProbability(Arc arc) const { return m_isTrained ? m_probabilities[arc] : 0; }
    /// Sorted by descending probability, or by association score if untrained. Relation types without labels come last.
    const std::vector<RelationPrediction> &getPredictions() const { return m_predictions; }
    const std::vector<Hypothesis> &getHypotheses() const { return m_hypotheses; }
    /// Returns a few sentences on the result counts and the training.
    QString formatSummary() const;

private:
    void train(FeatureFlags featureFlags, const Progress &progress);
    void buildPredictions(std::span<const Contributions> contributions);

    std::shared_ptr<const CooccurrenceGraph> m_graph;
    AssociationStatistics m_association;
    std::vector<Label> m_annotatedLabels;
    std::vector<Label> m_labels;
    std::array<bool, maxRelationTypes> m_typeHasLabels{};
    qint64 m_positiveCount = 0;
    qint64 m_negativeCount = 0;
    bool m_isTrained = false;
    double m_threshold = 1;
    std::optional<Estimate> m_validationF1;
    int m_pseudoLabelCount = 0;
    std::vector<float> m_probabilities;
    std::vector<RelationPrediction> m_predictions;
    std::vector<Hypothesis> m_hypotheses;
};

} // namespace catscope::relations
