#pragma once

#include "core/base/progress.h"
#include "core/io/table_reader.h"
#include "core/medication/cohort_builder.h"

namespace catscope::medication {

/// The meaning of a column in a table of visits.
enum ColumnRole : std::uint8_t { PatientColumn, VisitColumn, DateColumn, KindColumn, CodeColumn, NameColumn };
constexpr std::size_t roleCount = 6;

/// The column heading for each role. std::nullopt selects the default headings; an empty string means that there is no
/// such column.
using VisitColumns = std::array<std::optional<QString>, roleCount>;

/// The first heading is the role's name on the command line.
const QStringList &getDefaultHeadings(ColumnRole role);

/// Reads a table with one row per code. Error messages include the file and the row number.
void readVisitTable(const QString &path, const VisitColumns &columns, CohortBuilder &builder, const Progress &progress);
/// Returns the directory with the tables: `path`, or its subdirectory "hosp" (MIMIC-IV) or "csv" (Synthea).
QString findVisitTableDirectory(const QString &path);
/// Reads a directory with MIMIC's admissions, diagnoses and prescriptions, or with Synthea's conditions and
/// medications.
void readVisitDirectory(const QString &path, bool needsDrugStarts, CohortBuilder &builder, const Progress &progress);

/// Calls `callback` for each row, and treats a row for which it throws an Error as invalid.
void forEachRow(TableReader &table, const Progress &progress, const std::function<void(const Row &)> &callback);

struct VisitPreview {
    QStringList headings;
    QList<QStringList> rows;
    QStringList sheetNames;
    std::array<int, roleCount> columns{}; ///< For each role, the index of the column with a default heading, or -1.
};
VisitPreview previewVisitTable(const QString &path, const ReadOptions &options = {});

} // namespace catscope::medication
