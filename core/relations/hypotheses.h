#pragma once

#include "core/relations/analysis.h"
#include "core/relations/triads.h"

namespace catscope::relations {

/// Returns the unseen pairs that close a triad, by descending support. If `requiresChain` is set, a triad counts only
/// if two accepted relations lead from the cause to the effect.
std::vector<Hypothesis> proposeHypotheses(const Analysis &analysis, const Marginals &marginals, bool requiresChain,
                                          const Progress &progress = {});

/// Returns the names of the intermediate concepts of the chains of `hypothesis`.
QString formatIntermediateNames(const Analysis &analysis, const Hypothesis &hypothesis);
/// Returns the disclaimer to display with every hypothesis.
QString getHypothesisDisclaimer();

} // namespace catscope::relations
