#pragma once

#include "core/base/error.h"

#include <QHash>
#include <QJsonObject>
#include <QVariant>

#include <functional>
#include <map>
#include <memory>
#include <mutex>

class QSqlQuery;

namespace catscope {

/// The project file is damaged. See recovery.h for the remedies.
class ProjectDamagedError : public Error {
public:
    ProjectDamagedError(const QString &path, const QString &cause);
    const QString &getPath() const { return m_path; }

private:
    QString m_path;
};

/// The operation needs write access to the file or its directory.
class ReadOnlyProjectError : public Error {
public:
    using Error::Error;
};

/// One result row.
class ResultRow {
public:
    explicit ResultRow(const QSqlQuery &query) : m_query(query) {}
    QVariant operator[](int column) const;
    QJsonObject toJson() const;

private:
    const QSqlQuery &m_query;
};

/// A connection to an SQLite database, usable only on the thread that created it. Failures throw an `Error` that names
/// the file.
class Database {
public:
    /// The parameters that another thread needs to connect to the same database.
    struct ConnectionInfo {
        QString path; ///< Empty for an in-memory database.
        QString uri;  ///< An SQLite URI.
        /// Shared by all connections to this database. Serializing access with a mutex is fairer and faster than
        /// SQLite's busy timeout.
        std::shared_ptr<std::recursive_mutex> mutex = std::make_shared<std::recursive_mutex>();
        /// Lets SQLite read a file that is truncated or whose schema is partly unreadable.
        bool toleratesDamage = false;
    };
    static ConnectionInfo createFileConnectionInfo(const QString &path, bool isReadOnly = false);
    static ConnectionInfo createMemoryConnectionInfo();
    /// An in-memory database without a size limit, for a converted copy of the file at `path`, which errors name.
    static ConnectionInfo createMemoryCopyConnectionInfo(const QString &path);

    explicit Database(ConnectionInfo connectionInfo);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const ConnectionInfo &getConnectionInfo() const { return m_connectionInfo; }

    void forEachRow(const QString &sql, const QVariantList &values,
                    const std::function<void(const ResultRow &)> &callback) const;
    /// Returns the id of the inserted row, if any.
    qint64 execute(const QString &sql, const QVariantList &values = {}) const;
    QVariant queryScalar(const QString &sql, const QVariantList &values = {}) const;

    /// Runs `function` atomically: its changes are committed to disk on return, or rolled back if an exception is
    /// thrown. A nested call joins the enclosing transaction.
    void runTransaction(const std::function<void()> &function) const { runTransaction(u"BEGIN IMMEDIATE"_s, function); }
    /// Runs `function` on one state of the database, even if another process writes to it.
    void runReadTransaction(const std::function<void()> &function) const { runTransaction(u"BEGIN"_s, function); }

    [[noreturn]] void throwDamaged(const QString &cause) const
    {
        throw ProjectDamagedError(m_connectionInfo.path, cause);
    }

private:
    void connect() const;
    void runTransaction(const QString &beginStatement, const std::function<void()> &function) const;
    QSqlQuery &executeQuery(const QString &sql, const QVariantList &values) const;

    ConnectionInfo m_connectionInfo;
    QString m_connectionName;
    mutable std::map<QString, std::unique_ptr<QSqlQuery>> m_preparedQueries;
    mutable bool m_isInTransaction = false;
};

} // namespace catscope
