#pragma once

#include <QStringList>

namespace catscope {

/// Throws an Error if writing to `outputPath` would replace a project, one of `inputPaths`, a file that is read with
/// one of them or a file inside one of them, or would add a file to a pack directory among them. Symbolic links are
/// resolved. "-" is a standard stream; empty and nonexistent `inputPaths` are ignored.
void checkOutputPath(const QString &outputPath, const QStringList &inputPaths);

/// Like checkOutputPath(), for an output that is a model pack. It may replace the zip file `sourcePackPath`.
void checkPackOutputPath(const QString &outputPath, const QString &sourcePackPath, QStringList inputPaths);

} // namespace catscope
