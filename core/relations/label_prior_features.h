#pragma once

#include "core/relations/labels.h"

namespace catscope::relations {

/// Leave-one-out label statistics of a pair, its cause and its effect: from other documents in per-document mode,
/// otherwise from other pairs.
class LabelPriorFeatures {
public:
    static constexpr std::size_t featureCount = 9;

    LabelPriorFeatures(const CooccurrenceGraph &graph, std::span<const Label> labels);
    void computeFeatures(Arc arc, std::span<float> features) const;

private:
    struct LabelCounts {
        int positiveCount = 0;
        int negativeCount = 0;
    };
    struct CountsByRole {
        LabelCounts asCause;
        LabelCounts asEffect;
    };

    const CooccurrenceGraph &m_graph;
    std::span<const Label> m_labels;
    QHash<quint64, LabelCounts> m_pairs;
    std::vector<CountsByRole> m_entities;
    std::vector<CountsByRole> m_nodes;
};

} // namespace catscope::relations
