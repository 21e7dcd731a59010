#include "core/project/document_states.h"

#include "core/base/string_table.h"
#include "core/project/review_digests.h"

namespace catscope {

QHash<DocumentId, DocumentState> loadDocumentStates(const Project &project)
{
    constexpr DocumentId idsPerPage = 10000;
    const Database &database = project.getDatabase();
    QHash<DocumentId, DocumentState> states;
    const auto addSuggestionState = [&states](const ResultRow &row) {
        const QByteArray cacheKey = row[1].toByteArray();
        const quint64 checksum = row[2].toULongLong();
        states.insert(row[0].toLongLong(),
                      {hashBytes(toStringView(cacheKey), checksum), !cacheKey.isEmpty(), checksum != 0});
    };
    for (DocumentId lastId = 0, previousId = -1; lastId != previousId;) {
        previousId = lastId;
        database.forEachRow(u"SELECT id, CAST(suggested_with AS BLOB), suggestion_checksum FROM documents "
                            "WHERE id > ? ORDER BY id LIMIT ?"_s,
                            {previousId, idsPerPage}, [&](const ResultRow &row) {
                                addSuggestionState(row);
                                lastId = std::max(lastId, row[0].toLongLong());
                            });
    }
    for (const auto &[id, digest] : loadReviewDigests(project)) {
        states[id].hash += quint64(digest);
        states[id].hasReviewRows = digest != 0;
    }
    return states;
}

} // namespace catscope
