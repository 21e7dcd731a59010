#pragma once

#include "core/linking/explanation.h"

namespace catscope {

/// Computes the most probable path (Viterbi) and each node's marginal probability (forward-backward) from the
/// transition probabilities. Ties go to the node with the lower index.
void decodeLattice(Lattice &lattice);

} // namespace catscope
