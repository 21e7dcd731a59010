#pragma once

#include "core/neural/gbert_service.h"
#include "core/neural/module/backend.h"

namespace catscope::neural {

/// G-BERT's two stages of graph attention. Returns one row per element of `codes`, which must be distinct. Only the
/// nodes that they depend on are computed. The parameter names start with `prefix`.
at::Tensor computeOntologyEmbeddings(const CodeGraph &graph, const Parameters &parameters, const std::string &prefix,
                                     const std::vector<std::int64_t> &codes);

} // namespace catscope::neural
