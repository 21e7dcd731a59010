#include "core/project/row_store.h"

namespace catscope {
namespace {

[[noreturn]] void throwMissingRow(const Database &database, const TableSchema &table)
{
    database.throwDamaged(Tr::tr("a row of the table “%1” is missing or misplaced").arg(table.name));
}

QString getIdCondition(const TableSchema &table)
{
    return table.fields.front().type == TableSchema::Type::Text ? u"WHERE id = CAST(? AS TEXT)"_s : u"WHERE id = ?"_s;
}

void addToScopeDigest(const Database &database, const StoredRow &row, ScopeDigest difference)
{
    if (row.getTable().options.hasScopes)
        database.execute(u"INSERT INTO digests VALUES (?, ?, ?, ?) ON CONFLICT (table_name, scope) DO UPDATE SET "
                         "row_count = row_count + excluded.row_count, total = total + excluded.total"_s,
                         {row.getTable().name, row.getScope(), difference.rowCount, difference.checksumTotal});
}

std::vector<StoredRow> queryScopeRows(const Database &database, const TableSchema &table, qint64 scope)
{
    const TableSchema::Options &options = table.options;
    if (options.scopeColumn.empty())
        return queryRows(database, table, u"ORDER BY rowid"_s, {});
    const QString column = toQString(options.scopeColumn);
    if (options.scopeSize == 1)
        return queryRows(database, table, u"WHERE \"%1\" = ? ORDER BY id"_s.arg(column), {scope});
    return queryRows(database, table, u"WHERE \"%1\" >= ? AND \"%1\" < ? ORDER BY id"_s.arg(column),
                     {scope * options.scopeSize, (scope + 1) * options.scopeSize});
}

} // namespace

std::optional<StoredRow> decodeRow(const TableSchema &table, const ResultRow &result, int firstColumn)
{
    StoredRow row(table);
    const int columnCount = int(table.fields.size());
    for (int index = 0; index < columnCount; ++index)
        row.setValue(qsizetype(index), result[firstColumn + index]);
    if (row.computeChecksum() != result[firstColumn + columnCount].toLongLong())
        return std::nullopt;
    return row;
}

std::vector<StoredRow> queryRows(const Database &database, const TableSchema &table, const QString &clauses,
                                 const QVariantList &values)
{
    std::vector<StoredRow> rows;
    database.forEachRow(
        u"SELECT %1 FROM %2 %3"_s.arg(table.selectColumns, table.name, clauses), values, [&](const ResultRow &result) {
            std::optional<StoredRow> row = decodeRow(table, result);
            if (!row)
                database.throwDamaged(Tr::tr("a row of the table “%1” does not match its checksum").arg(table.name));
            rows.push_back(std::move(*row));
        });
    return rows;
}

ScopeDigest loadScopeDigest(const Database &database, const TableSchema &table, qint64 scope)
{
    ScopeDigest digest;
    database.forEachRow(u"SELECT row_count, total FROM digests WHERE table_name = ? AND scope = ?"_s,
                        {table.name, scope},
                        [&digest](const ResultRow &row) { digest = {row[0].toLongLong(), row[1].toLongLong()}; });
    return digest;
}

qint64 countExpectedRows(const Database &database, const TableSchema &table)
{
    return database.queryScalar("SELECT sum(row_count) FROM digests WHERE table_name = ?", {table.name}).toLongLong();
}

std::vector<StoredRow> loadRows(const Database &database, const TableSchema &table, qint64 scope)
{
    std::vector<StoredRow> rows;
    database.runReadTransaction([&] {
        rows = queryScopeRows(database, table, scope);
        ScopeDigest digest{std::ssize(rows), 0};
        for (const StoredRow &row : rows)
            digest.checksumTotal += row.computeChecksum();
        if (digest != loadScopeDigest(database, table, scope))
            throwMissingRow(database, table);
    });
    return rows;
}

std::optional<StoredRow> findRow(const Database &database, const TableSchema &table, const QVariant &id)
{
    const QVariant key = StoredRow(table, {{"id", id}}).getId();
    std::vector<StoredRow> rows = queryRows(database, table, getIdCondition(table), {key});
    if (rows.empty())
        return std::nullopt;
    if (rows.front().getId() != key)
        throwMissingRow(database, table);
    return std::move(rows.front());
}

StoredRow loadRow(const Database &database, const TableSchema &table, const QVariant &id)
{
    std::optional<StoredRow> row = findRow(database, table, id);
    if (!row)
        throwMissingRow(database, table);
    return std::move(*row);
}

std::set<qint64> listScopes(const Database &database, const TableSchema &table)
{
    if (table.options.scopeColumn.empty())
        return {0};
    std::set<qint64> scopes;
    const QString sql =
        u"SELECT \"%1\" / %2 FROM %3 UNION SELECT scope FROM digests WHERE table_name = ? AND row_count != 0"_s.arg(
            toQString(table.options.scopeColumn), QString::number(table.options.scopeSize), table.name);
    database.forEachRow(sql, {table.name}, [&](const ResultRow &row) { scopes.insert(row[0].toLongLong()); });
    if (!scopes.empty() && (*scopes.begin() < 0 || *scopes.rbegin() > maxRowId))
        throwMissingRow(database, table);
    return scopes;
}

qint64 insertRow(const Database &database, StoredRow row)
{
    const TableSchema &table = row.getTable();
    if (table.fields.front().type == TableSchema::Type::Integer && row.getInteger("id") == 0) {
        const QString sql = u"SELECT 1 + max(coalesce((SELECT max(id) FROM %1), 0), "
                            "coalesce((SELECT seq FROM sqlite_sequence WHERE name = ?), 0))"_s.arg(table.name);
        row.setValue("id", database.queryScalar(sql, {table.name}));
    }
    const qint64 checksum = row.computeChecksum();
    database.execute(table.insertStatement, row.getValues() + QVariantList{checksum});
    addToScopeDigest(database, row, {1, checksum});
    return row.getInteger("id");
}

void replaceRow(const Database &database, const StoredRow &row)
{
    if (const std::optional<StoredRow> oldRow = findRow(database, row.getTable(), row.getId()))
        deleteRow(database, *oldRow);
    insertRow(database, row);
}

void deleteRow(const Database &database, const StoredRow &row)
{
    database.execute(u"DELETE FROM %1 %2"_s.arg(row.getTable().name, getIdCondition(row.getTable())), {row.getId()});
    addToScopeDigest(database, row, {-1, -row.computeChecksum()});
}

void reserveRowIds(const Database &database, const TableSchema &table, qint64 lastUsedId)
{
    database.execute("DELETE FROM sqlite_sequence WHERE name = ?", {table.name});
    database.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", {table.name, lastUsedId});
}

bool scanReadableRows(const Database &database, const QString &tableName, const QString &columns,
                      const std::function<void(const ResultRow &)> &callback)
{
    // After a failure the scan resumes at the next rowid. After many consecutive failures the step doubles each time.
    constexpr int maxSingleStepCount = 2000;
    const QString sql = u"SELECT rowid, %1 FROM %2 WHERE rowid >= ? ORDER BY rowid"_s.arg(columns, tableName);
    int failureCount = 0;
    bool isIntact = true;
    for (qint64 nextRowId = 0; nextRowId < maxRowId;) {
        bool isInCallback = false;
        try {
            database.forEachRow(sql, {nextRowId}, [&](const ResultRow &row) {
                const qint64 rowId = row[0].toLongLong();
                if (rowId >= nextRowId && rowId < maxRowId) {
                    nextRowId = rowId + 1;
                    failureCount = 0;
                }
                isInCallback = true;
                callback(row);
                isInCallback = false;
            });
            return isIntact;
        } catch (const Error &) {
            if (isInCallback)
                throw;
            isIntact = false;
            nextRowId += qint64(1) << std::max(0, ++failureCount - maxSingleStepCount);
        }
    }
    return false;
}

} // namespace catscope
