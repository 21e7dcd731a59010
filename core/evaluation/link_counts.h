#pragma once

#include "core/evaluation/evaluation.h"

namespace catscope {

struct LinkCountChange {
    QString cui;
    qint64 countBefore = 0;
    qint64 countAfter = 0;
};

/// How a change to a model affects documents that have no annotations to score it on.
struct LinkCountComparison {
    qint64 documentCount = 0;
    qint64 totalBefore = 0;
    qint64 totalAfter = 0;
    /// The concepts whose count fell or rose at least fourfold, from or to at least 5; largest difference first.
    std::vector<LinkCountChange> changes;

    /// Names the first `maxConceptCount` of `changes`.
    QString formatSummary(const Model &model, std::size_t maxConceptCount) const;
};

/// Counts each concept's links in the documents of `sets`, with their filters, under both models.
LinkCountComparison compareLinkCounts(const ConfiguredModel &before, const ConfiguredModel &after,
                                      const AnnotatedSets &sets, const Progress &progress = {});

} // namespace catscope
