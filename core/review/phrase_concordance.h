#pragma once

#include "core/project/phrase_rules.h"

namespace catscope {

/// A cluster of similar contexts.
struct PhraseSense {
    QStringList keywords;                ///< The most distinctive context words; empty if there is one sense.
    SenseSelector selector;              ///< For PhraseDecision::sense.
    std::vector<DocumentLocation> lines; ///< The most unusual context first.
};

/// Sorts the `mentions` of one phrase, the most unusual context first. With `mayHaveSeveralSenses`, splits them into
/// two or three senses if their contexts form separate clusters, the largest first; otherwise returns one sense.
/// Reads at most 2,000 evenly spaced contexts. The other mentions follow in document order if there is one sense, and
/// are omitted if there are several.
std::vector<PhraseSense> createConcordance(const Project &project, const std::vector<DocumentLocation> &mentions,
                                           bool mayHaveSeveralSenses, const Progress &progress = {});

} // namespace catscope
