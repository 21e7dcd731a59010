#pragma once

#include "core/model/model.h"
#include "core/pack/pack_files.h"

namespace catscope {

/// Saves `model` as a v2 zip file: its source pack with the model's delta applied. The file is read back and verified
/// before it replaces `path`.
void writePack(const Model &model, const QString &path, const Progress &progress = {});
/// Overload for a model that was read from `sourceFiles`.
void writePack(const Model &model, PackFiles sourceFiles, const QString &path, const Progress &progress = {});

/// Returns a warning for the user if MedCAT would run the saved pack with a different linker; otherwise an empty
/// string.
QString getCompatibilityWarning(const Model &model);
/// Returns the members of the model's source pack with the model's delta applied.
PackFiles buildPackFiles(const Model &model, const Progress &progress = {});
/// Throws unless `path` is "-" or ends in .zip. Lets callers fail before long work, rather than later in writePack().
void validatePackFileName(const QString &path);

} // namespace catscope
