#pragma once

#include "core/model/linker_id.h"

namespace catscope {

inline constexpr LinkerId typeSequenceLinkerId{"type-sequence", ScoreKind::Probability};

void registerTypeSequenceLinker();

} // namespace catscope
