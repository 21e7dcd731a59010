#pragma once

#include <cstdint>

namespace catscope {

/// An index into a subword tokenizer's vocabulary.
using TokenId = std::int32_t;

} // namespace catscope
