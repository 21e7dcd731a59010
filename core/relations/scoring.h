#pragma once

#include "core/relations/analysis.h"

namespace catscope::relations {

/// Returns precision, recall and F1 on the Test split, for an accept-all baseline and for an ablation of the feature
/// groups.
QJsonObject scoreRelations(const std::shared_ptr<const LinkedCorpus> &corpus, const Progress &progress = {});

/// Hides all co-occurrences of a random `hiddenFraction` of the Test split's relations, and counts how many are
/// recovered among the top hypotheses, with and without transitivity.
QJsonObject scoreHypotheses(const std::shared_ptr<const LinkedCorpus> &corpus, double hiddenFraction,
                            const Progress &progress = {});

} // namespace catscope::relations
