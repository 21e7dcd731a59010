#pragma once

#include "core/linkers/combined/combined_linker.h"

namespace catscope::ranking {

/// Returns the statistics of `linkerModel`, which Catscope 0.2 stored, without the counters that may reveal document
/// text. A stored key does not show what it was computed from, so this keeps the keys that can be recomputed from the
/// names, concepts and public words of `model`.
CorpusStatistics removeRecoverableCounters(const Model &model, const CombinedLinkerModel &linkerModel);

} // namespace catscope::ranking
