// A project's model versions are deltas from one exact pack, and a pack does not know which projects use it. So a pack
// that is saved over is kept as PACK.zip.previous/FINGERPRINT/PACK.zip. The pack that replaces it gets an empty file
// PACK.zip.previous/FINGERPRINT/usage, to which a project writes when it starts to use that pack. Only a kept pack
// whose usage file is still empty is ever deleted.

#pragma once

#include <QString>

namespace catscope {

/// Keeps the pack at `path`, which is about to be replaced. Does nothing if there is no zip file at `path`.
void keepReplacedPack(const QString &path);
/// Call it after saving a pack at `path`. Deletes the kept packs that no project has used, except the newest two.
void pruneReplacedPacks(const QString &path);
/// Records that a project uses the pack with `fingerprint` at `path`, so that it is never pruned.
void markPackAsUsed(const QString &path, const QString &fingerprint);
/// Returns the path of the kept pack with `fingerprint` that was once at `path`, or `path` if there is none.
QString resolveReplacedPack(const QString &path, const QString &fingerprint);

} // namespace catscope
