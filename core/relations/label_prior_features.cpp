#include "core/relations/label_prior_features.h"

#include <cmath>

namespace catscope::relations {

LabelPriorFeatures::LabelPriorFeatures(const CooccurrenceGraph &graph, std::span<const Label> labels)
    : m_graph(graph), m_labels(labels), m_entities(graph.getCorpus().getEntityCount()), m_nodes(graph.getNodeCount())
{
    for (Arc arc = graph.getFirstSeenArc(); arc < graph.getArcCount(); ++arc) {
        if (labels[arc] == Label::Unknown)
            continue;
        const RelationTriple triple = graph.getTriple(arc);
        for (LabelCounts *counts : {&m_pairs[makePairKey(triple.cause, triple.effect)],
                                    &m_entities[triple.cause].asCause, &m_entities[triple.effect].asEffect,
                                    &m_nodes[graph.getSource(arc)].asCause, &m_nodes[graph.getTarget(arc)].asEffect})
            ++(labels[arc] == Label::Yes ? counts->positiveCount : counts->negativeCount);
    }
}

void LabelPriorFeatures::computeFeatures(Arc arc, std::span<float> features) const
{
    const bool isPerDocument = m_graph.getCorpus().getConfig().isPerDocument;
    const RelationTriple triple = m_graph.getTriple(arc);
    const LabelCounts ownCounts{m_labels[arc] == Label::Yes, m_labels[arc] == Label::No};
    auto output = features.begin();
    const auto appendFeatures = [&output](LabelCounts totalCounts, LabelCounts excludedCounts) {
        const auto positiveCount = float(totalCounts.positiveCount - excludedCounts.positiveCount);
        const auto negativeCount = float(totalCounts.negativeCount - excludedCounts.negativeCount);
        output = std::ranges::copy(std::array{std::log((positiveCount + 0.5F) / (negativeCount + 1)),
                                              float(positiveCount > 0), float(negativeCount > 0)},
                                   output)
                     .out;
    };
    appendFeatures(isPerDocument ? m_pairs.value(makePairKey(triple.cause, triple.effect)) : ownCounts, ownCounts);
    appendFeatures(m_entities[triple.cause].asCause,
                   isPerDocument ? m_nodes[m_graph.getSource(arc)].asCause : ownCounts);
    appendFeatures(m_entities[triple.effect].asEffect,
                   isPerDocument ? m_nodes[m_graph.getTarget(arc)].asEffect : ownCounts);
}

} // namespace catscope::relations
