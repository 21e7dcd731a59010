#include "core/relations/features.h"

#include "core/math/vectors.h"

namespace catscope::relations {

ArcFeatureExtractor::ArcFeatureExtractor(const CooccurrenceGraph &graph, const AssociationStatistics &association,
                                         std::span<const Label> labels, FeatureFlags featureFlags)
    : m_graph(graph), m_association(association),
      m_vectorStart(labelPriorStart + (featureFlags.usesLabelPrior ? LabelPriorFeatures::featureCount : 0))
{
    if (featureFlags.usesLabelPrior)
        m_labelPrior.emplace(graph, labels);
    if (featureFlags.usesContext)
        m_context.emplace(graph);
    m_row.denseFeatures.resize(getDenseFeatureCount());
    m_means.assign(getDenseFeatureCount(), 0);
    m_scales.assign(getDenseFeatureCount(), 1);
}

void ArcFeatureExtractor::fitStandardization(std::span<const Arc> arcs, const Progress &progress)
{
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(Eigen::Index(getDenseFeatureCount()));
    Eigen::ArrayXd squareSums = sums;
    for (const Arc arc : arcs) {
        progress.throwIfCanceled();
        const Eigen::ArrayXd denseFeatures =
            mapVector(computeFeatures(arc).denseFeatures.data(), getDenseFeatureCount()).cast<double>();
        sums += denseFeatures;
        squareSums += denseFeatures.square();
    }
    // Scales down the hundreds of word vector features, which would otherwise dominate the others.
    const double vectorScale = 1.2 / std::sqrt(double(getDenseFeatureCount() - m_vectorStart) + 1);
    for (std::size_t i = associationStart; i < getDenseFeatureCount(); ++i) {
        const double mean = sums[Eigen::Index(i)] / double(arcs.size());
        const double variance = squareSums[Eigen::Index(i)] / double(arcs.size()) - mean * mean;
        m_means[i] = float(mean);
        m_scales[i] = variance < 1e-8 ? 0 : float((i < m_vectorStart ? 1 : vectorScale) / std::sqrt(variance));
    }
}

const ArcFeatureExtractor::FeatureRow &ArcFeatureExtractor::computeFeatures(Arc arc)
{
    constexpr float biasValue = 3; // Greater than 1, so that the L2 penalty has little effect on the bias.
    const std::span denseFeatures(m_row.denseFeatures);
    const bool isSeen = arc >= m_graph.getFirstSeenArc();
    std::ranges::fill(denseFeatures.first(isSeen ? associationStart : getDenseFeatureCount()), 0.0F);
    m_row.wordFeatures.clear();
    denseFeatures[m_graph.getRelationTypeIndex(arc)] = 1;
    denseFeatures[maxRelationTypes + (isSeen ? 0 : 1)] = biasValue;
    if (!isSeen)
        return m_row;

    m_association.computeFeatures(arc, denseFeatures.subspan(associationStart));
    if (m_labelPrior)
        m_labelPrior->computeFeatures(arc, denseFeatures.subspan(labelPriorStart));
    if (m_context)
        m_context->computeFeatures(arc, denseFeatures.subspan(m_vectorStart), m_row.wordFeatures);
    auto featureVector = mapMutableVector(denseFeatures.data(), getDenseFeatureCount());
    featureVector = (featureVector - mapVector(m_means.data(), getDenseFeatureCount()))
                        .cwiseProduct(mapVector(m_scales.data(), getDenseFeatureCount()));
    return m_row;
}

void ArcFeatureExtractor::setPriorLabels(std::span<const Label> labels)
{
    if (m_labelPrior)
        m_labelPrior.emplace(m_graph, labels);
}

void ArcFeatureExtractor::updateLabelPriorFeatures(Arc arc, std::span<float> denseFeatures) const
{
    if (!m_labelPrior || arc < m_graph.getFirstSeenArc())
        return;
    m_labelPrior->computeFeatures(arc, denseFeatures.subspan(labelPriorStart));
    for (std::size_t i = labelPriorStart; i < m_vectorStart; ++i)
        denseFeatures[i] = (denseFeatures[i] - m_means[i]) * m_scales[i];
}

Contributions ArcFeatureExtractor::computeContributions(Arc arc, std::span<const float> weights)
{
    const FeatureRow &row = computeFeatures(arc);
    const auto computeDotProduct = [&](std::size_t from, std::size_t to) {
        return mapVector(row.denseFeatures.data() + from, to - from).dot(mapVector(weights.data() + from, to - from));
    };
    float wordWeightSum = 0;
    for (const Index word : row.wordFeatures)
        wordWeightSum += weights[getDenseFeatureCount() + word];
    return {computeDotProduct(0, associationStart), computeDotProduct(associationStart, labelPriorStart),
            computeDotProduct(m_vectorStart, getDenseFeatureCount()) + wordFeatureValue * wordWeightSum,
            computeDotProduct(labelPriorStart, m_vectorStart)};
}

} // namespace catscope::relations
