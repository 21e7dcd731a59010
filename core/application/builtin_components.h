#pragma once

namespace catscope {

/// Registers all linkers. Thread-safe; calls after the first do nothing.
void registerBuiltInComponents();

} // namespace catscope
