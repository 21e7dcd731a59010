#pragma once

#include "core/model/linker_id.h"

namespace catscope {

inline constexpr LinkerId combinedLinkerId{"combined", ScoreKind::Probability, false};

void registerCombinedLinker();

} // namespace catscope
