#include "core/project/stored_row.h"

#include "core/base/json.h"
#include "core/base/map_entries.h"
#include "core/base/string_table.h"

#include <QtEndian>

#include <bit>
#include <cmath>

namespace catscope {
namespace {

QVariant convertToColumnType(const QVariant &value, TableSchema::Type type)
{
    if (type == TableSchema::Type::Integer)
        return value.toLongLong();
    // SQLite does not preserve NaN or the sign of zero, and the undo log is JSON, which has no infinity.
    if (type == TableSchema::Type::Real)
        return std::isnormal(value.toDouble()) ? value.toDouble() : 0.0;
    if (value.typeId() != QMetaType::QJsonObject)
        return value.toByteArray();
    const QJsonObject json = value.toJsonObject();
    return json.isEmpty() ? QByteArray() : QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace

TableSchema::TableSchema(QString tableName, const QString &columnDefinitions, Options tableOptions)
    : name(std::move(tableName)), options(std::move(tableOptions))
{
    const QStringList typeNames{"INTEGER", "REAL", "TEXT", "BLOB"};
    const QStringList primaryColumns = columnDefinitions.simplified().split(", ");
    QStringList definitions;
    QStringList expressions;
    QStringList placeholders;
    for (const QString &definition : primaryColumns + options.derivedColumns.split(", ", Qt::SkipEmptyParts)) {
        const QString column = definition.section(' ', 0, 0);
        const QString typeName = definition.section(' ', 1);
        const auto type = Type(typeNames.indexOf(typeName));
        const QString primaryKey = type == Type::Integer ? " PRIMARY KEY AUTOINCREMENT" : " PRIMARY KEY";
        definitions.append(u"\"%1\" %2%3"_s.arg(column, typeName, fields.empty() ? primaryKey : QString()));
        fields.push_back({column.toStdString(), type, std::ssize(fields) >= primaryColumns.size()});
        // Text is transferred as UTF-8 bytes: SQLite's UTF-16 interface drops a leading byte order mark.
        const bool isBytes = type == Type::Text || type == Type::Blob;
        expressions.append((isBytes ? u"CAST(%1.\"%2\" AS BLOB)"_s : u"%1.\"%2\""_s).arg(name, column));
        placeholders.append(isBytes ? u"CAST(coalesce(?, '') AS %1)"_s.arg(typeName) : u"?"_s);
    }
    createStatements.append(u"CREATE TABLE %1 (%2, checksum INTEGER)"_s.arg(name, definitions.join(", ")));
    if (!options.scopeColumn.empty() && options.scopeColumn != "id")
        createStatements.append(u"CREATE INDEX %1_by_%2 ON %1 (\"%2\")"_s.arg(name, toQString(options.scopeColumn)));
    selectColumns = expressions.join(", ") + ", checksum";
    insertStatement = u"INSERT INTO %1 VALUES (%2, ?)"_s.arg(name, placeholders.join(", "));
}

qsizetype TableSchema::getColumnIndex(std::string_view column) const
{
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (fields[index].name == column)
            return qsizetype(index);
    }
    throw std::logic_error("table " + name.toStdString() + " has no column " + std::string(column));
}

StoredRow::StoredRow(const TableSchema &table, Values values) : m_table(&table)
{
    m_values.reserve(qsizetype(table.fields.size()));
    for (const TableSchema::Field &field : table.fields)
        m_values.append(convertToColumnType({}, field.type));
    for (const auto &[column, value] : values)
        setValue(column, value);
}

StoredRow StoredRow::fromJson(const TableSchema &table, const QJsonObject &json)
{
    StoredRow row(table);
    for (qsizetype index = 0; index < row.m_values.size(); ++index)
        row.setValue(index, json[toQString(table.fields[std::size_t(index)].name)].toVariant());
    return row;
}

qint64 StoredRow::getScope() const
{
    const TableSchema::Options &options = m_table->options;
    return options.scopeColumn.empty() ? 0 : getInteger(options.scopeColumn) / options.scopeSize;
}

QJsonObject StoredRow::getJson(std::string_view column) const
{
    return parseJsonCell(getValue(column));
}

void StoredRow::setValue(qsizetype columnIndex, const QVariant &value)
{
    m_values[columnIndex] = convertToColumnType(value, m_table->fields[std::size_t(columnIndex)].type);
}

qint64 StoredRow::computeChecksum() const
{
    std::uint64_t hash = 0;
    for (std::size_t index = 0; index < m_table->fields.size() && !m_table->fields[index].isDerived; ++index) {
        const QVariant &value = m_values[qsizetype(index)];
        const TableSchema::Type type = m_table->fields[index].type;
        if (type == TableSchema::Type::Text || type == TableSchema::Type::Blob) {
            const QByteArray bytes = value.toByteArray();
            hash = hashBytes(toStringView(bytes), hash);
        } else {
            const qint64 bits = qToLittleEndian(
                type == TableSchema::Type::Real ? std::bit_cast<qint64>(value.toDouble()) : value.toLongLong());
            hash = hashBytes({reinterpret_cast<const char *>(&bits), sizeof bits}, hash);
        }
    }
    return qint64(hash >> 32U) + 1;
}

QJsonObject StoredRow::toJson() const
{
    QJsonObject json;
    for (const TableSchema::Field &field : m_table->fields) {
        json.insert(toQString(field.name), field.type == TableSchema::Type::Text
                                               ? QJsonValue(getString(field.name))
                                               : QJsonValue::fromVariant(getValue(field.name)));
    }
    return json;
}

QJsonObject parseJsonCell(const QVariant &text)
{
    const QByteArray bytes = text.toByteArray();
    return bytes.isEmpty() ? QJsonObject() : QJsonDocument::fromJson(bytes).object();
}

QJsonObject stringMapToJson(const QMap<QString, QString> &map)
{
    QJsonObject json;
    for (const auto &[key, value] : MapEntries(map))
        json.insert(key, value);
    return json;
}

QMap<QString, QString> jsonToStringMap(const QJsonObject &json)
{
    QMap<QString, QString> map;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        map.insert(entry.key(), entry.value().toString());
    return map;
}

} // namespace catscope
