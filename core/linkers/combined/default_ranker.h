#pragma once

#include "core/linkers/combined/ranker.h"

namespace catscope::ranking {

/// Returns the feature groups of the default ranker. They need no training documents.
std::vector<const FeatureGroup *> getDefaultFeatureGroups();

/// Returns the ranker that training starts from: the shipped weights for the default feature groups, and each feature's
/// `initialWeight` for the others.
Ranker createInitialRanker(const std::vector<const FeatureGroup *> &featureGroups);
/// Like createInitialRanker(), with weight 0 outside the default feature groups.
Ranker createDefaultRanker(const std::vector<const FeatureGroup *> &featureGroups);

/// Returns the weights of `ranker` in the format of resources/linker/default_ranker.json.
QByteArray formatRankerWeights(const Ranker &ranker);

} // namespace catscope::ranking
