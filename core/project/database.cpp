#include "core/project/database.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

#include <array>

namespace catscope {
namespace {

[[noreturn]] void throwDatabaseError(const QString &path, const QSqlError &error)
{
    enum SqliteResultCode : std::uint8_t {
        Busy = 5,
        ReadOnly = 8,
        InputOutput = 10,
        Corrupt = 11,
        Full = 13,
        CannotOpen = 14,
        NotADatabase = 26
    };
    const int code = error.nativeErrorCode().toInt() % 256;
    if (path.isEmpty() && code == Full)
        throw Error(Tr::tr(
            "Without a project, notes are held in memory, up to 1 GiB. Start a project, then add these notes to it."));
    switch (code) {
    case Busy: throw Error(path, Tr::tr("is being used by another program; close that and try again"));
    case ReadOnly:
    case CannotOpen:
        throw ReadOnlyProjectError(path,
                                   Tr::tr("cannot be written: the file or its folder is read-only, or has been moved"));
    case InputOutput:
    case Full:
        throw Error(path, Tr::tr("cannot be written: the disk is full or not reachable. This last step was not saved; "
                                 "all before it is safe"));
    case Corrupt: throw ProjectDamagedError(path, error.databaseText());
    case NotADatabase:
        throw ProjectDamagedError(path, Tr::tr("its header is invalid, or it is not a Catscope project"));
    default: throw Error(path, error.text());
    }
}

} // namespace

ProjectDamagedError::ProjectDamagedError(const QString &path, const QString &cause)
    : Error(
          path,
          Tr::tr("is damaged (%1). Open it in the Catscope window to restore a backup or to recover the readable rows")
              .arg(cause)),
      m_path(path)
{
}

QVariant ResultRow::operator[](int column) const
{
    return m_query.value(column);
}

QJsonObject ResultRow::toJson() const
{
    const QSqlRecord record = m_query.record();
    QJsonObject json;
    for (int column = 0; column < record.count(); ++column)
        json[record.fieldName(column)] =
            m_query.isNull(column) ? QJsonValue() : QJsonValue::fromVariant(m_query.value(column));
    return json;
}

Database::ConnectionInfo Database::createFileConnectionInfo(const QString &path, bool isReadOnly)
{
    const QString absolutePath = QFileInfo(path).absoluteFilePath();
    const QString encodedPath = QString::fromLatin1(QUrl::toPercentEncoding(absolutePath, "/:"));
    return {absolutePath, (absolutePath.startsWith('/') ? "file://" : "file:///") + encodedPath +
                              (isReadOnly ? "?mode=ro" : "?mode=rw")};
}

Database::ConnectionInfo Database::createMemoryConnectionInfo()
{
    return {{}, "file:/" + QUuid::createUuid().toString(QUuid::Id128) + "?vfs=memdb"};
}

Database::ConnectionInfo Database::createMemoryCopyConnectionInfo(const QString &path)
{
    return {QFileInfo(path).absoluteFilePath(),
            "file:" + QUuid::createUuid().toString(QUuid::Id128) + "?mode=memory&cache=shared"};
}

Database::Database(ConnectionInfo connectionInfo)
    : m_connectionInfo(std::move(connectionInfo)), m_connectionName(QUuid::createUuid().toString())
{
    auto removalGuard = qScopeGuard([this] { QSqlDatabase::removeDatabase(m_connectionName); });
    connect();
    removalGuard.dismiss();
}

void Database::connect() const
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connectionName);
    database.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=2000");
    database.setDatabaseName(m_connectionInfo.uri);
    const std::scoped_lock lock(*m_connectionInfo.mutex);
    if (!database.open())
        throwDatabaseError(m_connectionInfo.path, database.lastError());
    const std::array pragmas{
        m_connectionInfo.toleratesDamage ? "writable_schema = ON" : "writable_schema = OFF",
        "trusted_schema = OFF", // An untrusted file's schema must not call functions.
        "cell_size_check = ON",
        "temp_store = MEMORY", // Sorting must not write document text to the temporary directory.
        "secure_delete = ON",
        "synchronous = EXTRA", // A commit is the deletion of the journal, which FULL does not sync.
        "fullfsync = ON"};     // On macOS, fsync() does not flush the drive's cache.
    for (const char *pragma : pragmas) {
        if (QSqlQuery query(database); !query.exec(u"PRAGMA "_s + pragma))
            throwDatabaseError(m_connectionInfo.path, query.lastError());
    }
}

Database::~Database()
{
    m_preparedQueries.clear();
    QSqlDatabase::removeDatabase(m_connectionName);
}

QSqlQuery &Database::executeQuery(const QString &sql, const QVariantList &values) const
{
    auto cacheEntry = m_preparedQueries.find(sql);
    if (cacheEntry == m_preparedQueries.end()) {
        auto query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connectionName, false));
        query->setForwardOnly(true);
        if (!query->prepare(sql))
            throwDatabaseError(m_connectionInfo.path, query->lastError());
        cacheEntry = m_preparedQueries.emplace(sql, std::move(query)).first;
    }
    QSqlQuery &query = *cacheEntry->second;
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, values[i]);
    if (!query.exec()) {
        const QSqlError error = query.lastError();
        m_preparedQueries.erase(cacheEntry);
        throwDatabaseError(m_connectionInfo.path, error);
    }
    return query;
}

void Database::forEachRow(const QString &sql, const QVariantList &values,
                          const std::function<void(const ResultRow &)> &callback) const
{
    const std::scoped_lock lock(*m_connectionInfo.mutex);
    QSqlQuery &query = executeQuery(sql, values);
    const auto finishGuard = qScopeGuard([&query] { query.finish(); });
    while (query.next())
        callback(ResultRow(query));
    if (query.lastError().isValid())
        throwDatabaseError(m_connectionInfo.path, query.lastError());
}

qint64 Database::execute(const QString &sql, const QVariantList &values) const
{
    const std::scoped_lock lock(*m_connectionInfo.mutex);
    QSqlQuery &query = executeQuery(sql, values);
    const qint64 id = query.lastInsertId().toLongLong();
    query.finish();
    return id;
}

QVariant Database::queryScalar(const QString &sql, const QVariantList &values) const
{
    QVariant result;
    forEachRow(sql, values, [&result](const ResultRow &row) { result = row[0]; });
    return result;
}

void Database::runTransaction(const QString &beginStatement, const std::function<void()> &function) const
{
    const std::scoped_lock lock(*m_connectionInfo.mutex);
    if (m_isInTransaction)
        return function();
    execute(beginStatement);
    const QScopedValueRollback transactionFlag(m_isInTransaction, true);
    try {
        function();
        execute(u"COMMIT"_s);
    } catch (...) {
        // This fails harmlessly where SQLite has rolled back by itself, as on a full disk.
        QSqlQuery(QSqlDatabase::database(m_connectionName, false)).exec("ROLLBACK");
        throw;
    }
}

} // namespace catscope
