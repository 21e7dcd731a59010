#include "core/project/review_digests.h"

#include "core/project/schema.h"

namespace catscope {

std::map<DocumentId, qint64> loadReviewDigests(const Project &project)
{
    std::map<DocumentId, qint64> digests;
    project.getDatabase().forEachRow(u"SELECT scope, total FROM digests WHERE table_name IN "
                                     "('decisions', 'completions', 'adjudications', 'sample_members')"_s,
                                     {}, [&digests](const ResultRow &row) {
                                         qint64 &digest = digests[row[0].toLongLong()];
                                         digest = qint64(quint64(digest) + row[1].toULongLong());
                                     });
    return digests;
}

bool isDocumentLocked(const Project &project, DocumentId documentId)
{
    return std::ranges::any_of(loadRows(project.getDatabase(), getProjectTables().sampleMembers, documentId),
                               [](const StoredRow &row) { return row.getInteger("locked") != 0; });
}

qint64 countDecisions(const Project &project)
{
    return countExpectedRows(project.getDatabase(), getProjectTables().decisions);
}

std::vector<DocumentId> listDocumentIds(const Project &project)
{
    std::vector<DocumentId> documentIds;
    project.getDatabase().forEachRow(u"SELECT id FROM documents WHERE +batch IN (SELECT id FROM imports) ORDER BY id"_s,
                                     {}, [&](const ResultRow &row) { documentIds.push_back(row[0].toLongLong()); });
    return documentIds;
}

} // namespace catscope
