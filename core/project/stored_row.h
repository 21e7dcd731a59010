#pragma once

#include "core/base/error.h"

#include <QJsonObject>
#include <QVariant>

#include <vector>

namespace catscope {

/// The definition of a table whose rows have checksums. Its first column is the primary key "id".
struct TableSchema {
    enum class Type : std::uint8_t { Integer, Real, Text, Blob };
    struct Field {
        std::string name;
        Type type = Type::Integer;
        bool isDerived = false;
    };
    /// Rows are read in groups called scopes. The sum of a scope's checksums is stored separately, so that a missing
    /// row is detected too.
    struct Options {
        std::string_view scopeColumn{}; ///< If empty, the whole table is scope 0.
        qint64 scopeSize = 1;           ///< The number of consecutive values of `scopeColumn` in one scope.
        bool hasScopes = true;          ///< False for large rows, which are only read by an id that must exist.
        bool isLogged = false;          ///< Changes are made through `Edit` and can be undone.
        /// Columns that cache values computed from other rows. The checksum does not cover them.
        QString derivedColumns{};
    };

    /// `columnDefinitions` has the form "id INTEGER, name TEXT".
    TableSchema(QString tableName, const QString &columnDefinitions, Options tableOptions);

    qsizetype getColumnIndex(std::string_view column) const;

    QString name;
    Options options;
    std::vector<Field> fields;
    QStringList createStatements;
    QString selectColumns; ///< The expressions that select all fields, then the checksum.
    QString insertStatement;
};

/// A row of a table. Values are converted to their column's type, so that they read back with the same checksum.
class StoredRow {
public:
    using Values = std::initializer_list<std::pair<std::string_view, QVariant>>;
    /// Columns that are not in `values` are zero or empty.
    explicit StoredRow(const TableSchema &table, Values values = {});
    static StoredRow fromJson(const TableSchema &table, const QJsonObject &json);

    const TableSchema &getTable() const { return *m_table; }
    const QVariantList &getValues() const { return m_values; }
    const QVariant &getId() const { return m_values.first(); }
    qint64 getScope() const;

    qint64 getInteger(std::string_view column) const { return getValue(column).toLongLong(); }
    int getInt(std::string_view column) const { return int(getInteger(column)); }
    double getReal(std::string_view column) const { return getValue(column).toDouble(); }
    QByteArray getBytes(std::string_view column) const { return getValue(column).toByteArray(); }
    QString getString(std::string_view column) const { return toQString(toStringView(getBytes(column))); }
    QJsonObject getJson(std::string_view column) const;

    /// A QJsonObject is stored as JSON text, or as empty text if it is empty.
    void setValue(std::string_view column, const QVariant &value) { setValue(m_table->getColumnIndex(column), value); }
    void setValue(qsizetype columnIndex, const QVariant &value);

    /// Returns a value between 1 and 2^32, so that sums of checksums do not overflow.
    qint64 computeChecksum() const;
    QJsonObject toJson() const;
    bool operator==(const StoredRow &) const = default;

private:
    const QVariant &getValue(std::string_view column) const { return m_values[m_table->getColumnIndex(column)]; }

    const TableSchema *m_table;
    QVariantList m_values;
};

/// Parses a cell that holds a JSON object. An empty cell gives an empty object.
QJsonObject parseJsonCell(const QVariant &text);
QJsonObject stringMapToJson(const QMap<QString, QString> &map);
QMap<QString, QString> jsonToStringMap(const QJsonObject &json);

} // namespace catscope
