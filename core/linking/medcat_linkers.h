#pragma once

namespace catscope {

/// Registers MedCAT's `context` and `two-step` linkers.
void registerMedCatLinkers();

} // namespace catscope
