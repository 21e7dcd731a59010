#pragma once

#include "core/model/model.h"
#include "core/pack/pack_files.h"

namespace catscope {

/// Reads a v1 or v2 pack without executing any of its code. Large packs are cached in PackIndex. Errors name the pack,
/// the member and the cause.
ModelPtr readPack(const QString &path, const PackOptions &options = {}, const Progress &progress = {});
/// Reads a v2 pack in pickle format, without using PackIndex.
ModelPtr readPack(const PackFiles &files, PackSource packSource, const Progress &progress = {});

} // namespace catscope
