#pragma once

#include "core/io/import_report.h"

#include <QDirIterator>

/// Finds the files of UMLS and SNOMED CT releases by their names.
namespace catscope {

/// Whether `path` names an RRF file or a part of one, such as MRCONSO.RRF.aa.gz.
bool isRrfPath(const QString &path);
/// Returns the absolute paths of the release files in `directory`, sorted. An RF2 release may hold the same data as
/// Snapshot, Full and Delta files; only the first of these types that it has is returned.
QStringList findReleaseFiles(const QString &directory, QDirIterator::IteratorFlags iteratorFlags, ImportReport &report);
/// Groups the parts of each RRF file, in order. Throws if a part is missing.
QList<QStringList> groupRrfParts(QStringList paths);

} // namespace catscope
