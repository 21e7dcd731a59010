#pragma once

#include "core/project/document_search.h"
#include "ui/session/session.h"

namespace catscope {

/// Lists all documents of the project, or only those that match the query.
class DocumentListModel : public QObject {
    Q_OBJECT
public:
    explicit DocumentListModel(Session &session);

    void setQuery(const DocumentQuery &query);
    /// Restricts the list to `documentIds`, in addition to the query. An empty `title` removes the restriction.
    void setScope(const QString &title, const std::vector<DocumentId> &documentIds);
    const QString &getScopeTitle() const { return m_scopeTitle; }
    bool isFiltered() const { return m_matchingIds.has_value(); }

    int getCount() const
    {
        return int(m_matchingIds ? m_matchingIds->size() : m_session.project.getDocuments().size());
    }
    const DocumentSummary *getDocumentAt(int row) const;
    /// Returns the row of document `id`, or the row at which it would be inserted if it is not listed.
    int findLowerBoundRow(DocumentId id) const;

signals:
    void changed();

private:
    void startSearch();
    void setMatchingIds(std::optional<std::vector<DocumentId>> matchingIds);

    Session &m_session;
    DocumentQuery m_query;
    QString m_scopeTitle;
    std::set<DocumentId> m_scopeIds;
    std::optional<std::vector<DocumentId>> m_matchingIds;
    LatestJob m_searchJob{m_session.jobRunner, this};
};

} // namespace catscope
