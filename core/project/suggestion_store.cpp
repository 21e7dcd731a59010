#include "core/project/suggestion_store.h"

#include "core/project/row_store.h"

namespace catscope {
namespace {

/// Describes the columns of a suggestion. The table itself has no id or checksum column.
const TableSchema &getSuggestionColumns()
{
    static const TableSchema columns(
        "suggestions",
        "document INTEGER, start INTEGER, end INTEGER, cui TEXT, score REAL, margin REAL, origin TEXT, meta TEXT", {});
    return columns;
}

} // namespace

std::vector<Suggestion> loadStoredSuggestions(const Database &database, DocumentId documentId)
{
    std::vector<Suggestion> suggestions;
    database.runReadTransaction([&] {
        qint64 checksumTotal = 0;
        StoredRow row(getSuggestionColumns());
        database.forEachRow(uR"(SELECT document, start, "end", CAST(cui AS BLOB), score, margin, CAST(origin AS BLOB),
                                CAST(meta AS BLOB) FROM suggestions WHERE document = ?)"_s,
                            {documentId}, [&](const ResultRow &result) {
                                for (qsizetype index = 0; index < row.getValues().size(); ++index)
                                    row.setValue(index, result[int(index)]);
                                checksumTotal += row.computeChecksum();
                                suggestions.push_back({getRowSpan(row), row.getString("cui"), row.getReal("score"),
                                                       row.getReal("margin"), row.getString("origin"),
                                                       jsonToStringMap(row.getJson("meta"))});
                            });
        if (checksumTotal !=
            database.queryScalar(u"SELECT suggestion_checksum FROM documents WHERE id = ?"_s, {documentId})
                .toLongLong())
            database.throwDamaged(Tr::tr("a document’s suggestions do not match their checksum"));
    });
    return suggestions;
}

void replaceStoredSuggestions(const Database &database, DocumentId documentId,
                              const std::vector<Suggestion> &suggestions, const QString &cacheKey)
{
    database.execute(u"DELETE FROM suggestions WHERE document = ?"_s, {documentId});
    qint64 checksumTotal = 0;
    for (const Suggestion &suggestion : suggestions) {
        const StoredRow row(getSuggestionColumns(), {{"document", documentId},
                                                     {"start", suggestion.span.start},
                                                     {"end", suggestion.span.end},
                                                     {"cui", suggestion.cui},
                                                     {"score", suggestion.score},
                                                     {"margin", suggestion.margin},
                                                     {"origin", suggestion.origin},
                                                     {"meta", stringMapToJson(suggestion.metaAnnotations)}});
        checksumTotal += row.computeChecksum();
        database.execute(
            u"INSERT INTO suggestions VALUES (?, ?, ?, CAST(? AS TEXT), ?, ?, CAST(? AS TEXT), CAST(? AS TEXT))"_s,
            row.getValues());
    }
    database.execute(
        u"UPDATE documents SET suggested_with = coalesce(?, ''), suggestion_count = ?, suggestion_checksum = ? WHERE id = ?"_s,
        {cacheKey, qint64(suggestions.size()), checksumTotal, documentId});
}

} // namespace catscope
