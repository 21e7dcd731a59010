#pragma once

#include "core/relations/association.h"
#include "core/relations/label_prior_features.h"
#include "core/relations/labels.h"
#include "core/relations/pair_context.h"

namespace catscope::relations {

/// The contribution of each feature group to the log-odds of a relation.
struct Contributions {
    float base = 0; ///< The bias of the relation type, minus the normalization term for the reverse direction.
    float association = 0;
    float context = 0;
    float labelPrior = 0;
    float transitivity = 0;

    float getTotal() const { return base + association + context + labelPrior + transitivity; }
};

/// Computes the feature vector of an arc. The weight vector holds the dense features first, then the hashed word
/// features.
class ArcFeatureExtractor {
public:
    static constexpr float wordFeatureValue = 0.3F;

    struct FeatureRow {
        std::vector<float> denseFeatures;
        std::vector<Index> wordFeatures;
    };

    ArcFeatureExtractor(const CooccurrenceGraph &graph, const AssociationStatistics &association,
                        std::span<const Label> labels, FeatureFlags featureFlags);

    std::size_t getDenseFeatureCount() const { return m_vectorStart + (m_context ? m_context->getVectorSize() : 0); }
    std::size_t getWeightCount() const
    {
        return getDenseFeatureCount() + (m_context ? PairContext::wordFeatureCount : 0);
    }
    /// Estimates means and scales on `arcs`. Later calls to computeFeatures() return dense features standardized with
    /// them.
    void fitStandardization(std::span<const Arc> arcs, const Progress &progress);
    /// `arc` must have a relation type. The result is valid until the next call.
    const FeatureRow &computeFeatures(Arc arc);
    /// Recomputes the label prior from `labels`, and keeps the standardization. `labels` must outlive its use.
    void setPriorLabels(std::span<const Label> labels);
    /// Overwrites the label prior features in `denseFeatures`, a row that computeFeatures() returned for `arc`.
    void updateLabelPriorFeatures(Arc arc, std::span<float> denseFeatures) const;
    Contributions computeContributions(Arc arc, std::span<const float> weights);

private:
    static constexpr std::size_t associationStart = maxRelationTypes + 2;
    static constexpr std::size_t labelPriorStart = associationStart + AssociationStatistics::featureCount;

    const CooccurrenceGraph &m_graph;
    const AssociationStatistics &m_association;
    std::optional<LabelPriorFeatures> m_labelPrior;
    std::optional<PairContext> m_context;
    std::size_t m_vectorStart;
    std::vector<float> m_means;
    std::vector<float> m_scales;
    FeatureRow m_row;
};

} // namespace catscope::relations
