#pragma once

#include "core/project/project.h"
#include "core/relations/cooccurrence_graph.h"

namespace catscope::relations {

/// The sentences of one co-occurrence, split into five `parts`; those at indices 1 and 3 are the two mentions.
struct EvidencePassage {
    Index documentIndex = 0;
    Span firstMention;
    QStringList parts;
};

/// Returns up to `limit` passages for `arc`, closest mentions first, at most one per sentence. They contain document
/// text and must not be logged.
std::vector<EvidencePassage> loadPassages(const CooccurrenceGraph &graph, Arc arc, const Project &project,
                                          std::size_t limit, const Progress &progress = {});

} // namespace catscope::relations
