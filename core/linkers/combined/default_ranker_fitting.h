#pragma once

#include "core/corpus/document.h"
#include "core/linkers/combined/ranker.h"

namespace catscope::ranking {

/// Fits the weights of the default feature groups to the fully annotated `documents`, starting from each feature's
/// `initialWeight`. `model` must not have been trained on them. No statistics of the documents are used as features.
Ranker fitDefaultRanker(const Model &model, std::span<const Document> documents);

} // namespace catscope::ranking
