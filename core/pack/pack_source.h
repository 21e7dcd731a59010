#pragma once

#include "core/model/model.h"
#include "core/pack/pack_files.h"

namespace catscope {

/// Returns the source files of the pack at `path`: a zip file, a directory, or a standalone v1 CDB with its companion
/// files.
PackFiles locatePack(const QString &path, const PackOptions &options);

/// Converts any pack to a v2 pack in pickle format. Adds the spaCy model from `options` if the pack needs one.
PackFiles convertToV2Pack(const PackFiles &source, const PackOptions &options, const Progress &progress);

/// Returns true if `path` appears to be a pack rather than input documents. Does not validate the pack.
bool isPackPath(const QString &path);

} // namespace catscope
