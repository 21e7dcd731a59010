#pragma once

#include "core/model/model_editor.h"

namespace catscope {

/// Returns the model's state of one linker in the current format, or `std::nullopt` if it has that format already.
/// The formats of Catscope 0.2 contain hashes of document text, which an upgrade must remove.
using LinkerStateUpgrade = std::optional<QByteArray> (*)(const Model &model);

/// Not thread-safe, like registerLinker().
void registerLinkerStateUpgrade(LinkerId linker, LinkerStateUpgrade upgrade);
/// Upgrades all linker states of the edited model. Called before a model is saved as a pack.
void upgradeLinkerStates(ModelEditor &editor);

} // namespace catscope
