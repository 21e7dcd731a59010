#pragma once

#include "core/model/added_names.h"

namespace catscope::cli {

/// Lists the names that are document text, so that the user reads them before sharing the pack.
void printAddedNames(const std::vector<AddedName> &addedNames);
void saveModel(const Model &model, const QString &summary, const QString &outputPath);
/// Call after writePack(). Prints `summary`, and renames a directory that MedCAT would load instead of `outputPath`.
void finishPackOutput(const Model &model, const QStringList &summary, const QString &outputPath);

} // namespace catscope::cli
