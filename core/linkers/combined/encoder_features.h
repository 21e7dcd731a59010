#pragma once

#include "core/linkers/combined/feature_extractor.h"

namespace catscope::ranking {

/// The combined linker's features from the model's encoder. They are computed only for mentions with more than one
/// candidate.
FeatureGroup createEncoderFeatureGroup();

} // namespace catscope::ranking
