#pragma once

#include "core/base/progress.h"
#include "core/io/import_report.h"

namespace catscope {

/// Returns the sorted paths, relative to `directory`, of the files below it that may hold documents. Every other file
/// is added to `report`.
QStringList listDocumentFiles(const QString &directory, ImportReport &report, const Progress &progress);

} // namespace catscope
