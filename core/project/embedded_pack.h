// A work file carries a small model pack, so that it opens on a system that has no pack.

#pragma once

#include "core/project/project.h"

namespace catscope {

/// The id of its row in `version_deltas`.
inline const QString embeddedPackId = u"embedded-pack"_s;

/// Stores the pack file `bytes`, and returns the name of the file to which it is extracted. Call it inside a
/// transaction.
QString embedPack(const Project &project, const QByteArray &bytes);
/// Writes the embedded pack, if there is one, into the project's directory, unless it is there already.
void extractEmbeddedPack(const Project &project);

} // namespace catscope
