#include "core/project/phrase_index_store.h"

#include "core/base/string_table.h"

namespace catscope {

std::vector<PhraseIndexEntry> loadPhraseIndexEntries(const Project &project, DocumentId firstId, DocumentId lastId)
{
    std::vector<PhraseIndexEntry> entries;
    project.getDatabase().forEachRow(
        uR"(SELECT id, CAST(suggested_with AS BLOB), suggestion_checksum, cache_key, data
            FROM documents LEFT JOIN phrase_index ON document = id
            WHERE id BETWEEN ? AND ? AND +batch IN (SELECT id FROM imports) ORDER BY id)"_s,
        {firstId, lastId}, [&entries](const ResultRow &row) {
            entries.push_back({row[0].toLongLong(), hashBytes(toStringView(row[1].toByteArray()), row[2].toULongLong()),
                               quint64(row[3].toLongLong()), row[4].toByteArray()});
        });
    return entries;
}

void storePhraseIndexEntries(const Project &project, const std::vector<PhraseIndexEntry> &entries)
{
    project.getDatabase().runTransaction([&] {
        for (const PhraseIndexEntry &entry : entries) {
            project.getDatabase().execute(
                u"INSERT OR REPLACE INTO phrase_index SELECT id, ?, ? FROM documents WHERE id = ?"_s,
                {qint64(entry.cacheKey), entry.data, entry.documentId});
            project.updateDocumentCounts(entry.documentId);
        }
    });
}

} // namespace catscope
