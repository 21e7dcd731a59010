#pragma once

#include "core/model/linker_id.h"

namespace catscope {

inline constexpr LinkerId encoderLinkerId{"encoder", ScoreKind::Similarity};

void registerEncoderLinker();

} // namespace catscope
