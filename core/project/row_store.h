// Reads and writes rows with their checksums. A read that meets a changed or missing row throws ProjectDamagedError.
// The write functions must be called inside a transaction.

#pragma once

#include "core/project/database.h"
#include "core/project/stored_row.h"

#include <optional>
#include <set>

namespace catscope {

/// Greater ids occur only in damaged files.
constexpr qint64 maxRowId = qint64(1) << 40;

/// The number of rows in a scope and the sum of their checksums.
struct ScopeDigest {
    qint64 rowCount = 0;
    qint64 checksumTotal = 0;
    bool operator==(const ScopeDigest &) const = default;
};

/// Returns all rows of `scope` in the order of their integer ids, or in insertion order for text ids.
std::vector<StoredRow> loadRows(const Database &database, const TableSchema &table, qint64 scope = 0);
/// Returns the rows that the SQL `clauses` select. Cannot detect a missing row.
std::vector<StoredRow> queryRows(const Database &database, const TableSchema &table, const QString &clauses,
                                 const QVariantList &values);
std::optional<StoredRow> findRow(const Database &database, const TableSchema &table, const QVariant &id);
/// Like findRow(), for a row that must exist.
StoredRow loadRow(const Database &database, const TableSchema &table, const QVariant &id);
/// Returns the scopes that have rows, or should have.
std::set<qint64> listScopes(const Database &database, const TableSchema &table);
ScopeDigest loadScopeDigest(const Database &database, const TableSchema &table, qint64 scope);
/// Returns the number of rows that `table` should have.
qint64 countExpectedRows(const Database &database, const TableSchema &table);
/// Decodes a result of TableSchema::selectColumns that starts at `firstColumn`. Returns `std::nullopt` if its checksum
/// does not match.
std::optional<StoredRow> decodeRow(const TableSchema &table, const ResultRow &result, int firstColumn = 0);

/// Inserts `row` and returns its integer id. A row with id 0 is assigned an id that the table has never used.
qint64 insertRow(const Database &database, StoredRow row);
/// Inserts `row`, or replaces the row with the same id.
void replaceRow(const Database &database, const StoredRow &row);
/// Deletes `row`, which must equal the stored row.
void deleteRow(const Database &database, const StoredRow &row);
/// Makes insertRow() assign only ids greater than `lastUsedId`.
void reserveRowIds(const Database &database, const TableSchema &table, qint64 lastUsedId);

/// Calls `callback` for each row of `tableName` that SQLite can still read, skipping damaged pages. The first result
/// column is the rowid, followed by `columns`. Returns false if any read failed.
bool scanReadableRows(const Database &database, const QString &tableName, const QString &columns,
                      const std::function<void(const ResultRow &)> &callback);

} // namespace catscope
