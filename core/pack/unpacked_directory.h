#pragma once

#include <QString>

/// MedCAT extracts p.zip to the directory p beside it. If that directory exists, it loads it and never reads p.zip.
namespace catscope {

/// Returns the pack directory that MedCAT would load instead of `zipPath`, or an empty string. The zip file need not
/// exist.
QString findUnpackedDirectory(const QString &zipPath);
QString formatUnpackedDirectoryWarning(const QString &zipPath, const QString &directory);
/// Renames `directory` to an unused name such as p.old, and returns the new path. Deletes nothing.
QString moveUnpackedDirectory(const QString &directory);

} // namespace catscope
