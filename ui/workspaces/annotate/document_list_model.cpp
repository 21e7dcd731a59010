#include "ui/workspaces/annotate/document_list_model.h"

namespace catscope {

DocumentListModel::DocumentListModel(Session &session) : m_session(session)
{
    const auto restartSearch = [this] {
        setMatchingIds(std::nullopt);
        startSearch();
    };
    connect(&session.project, &ProjectSession::projectChanged, this, [this] { setScope({}, {}); });
    connect(&session.project, &ProjectSession::documentListChanged, this, restartSearch);
    connect(&session.project, &ProjectSession::blindModeChanged, this, restartSearch);
    // A search by concept covers only the documents linked so far, so it is repeated when linking ends.
    connect(&session.model, &ModelSession::suggestionJobFinished, this, [this] {
        if (m_query != DocumentQuery())
            startSearch();
    });
}

void DocumentListModel::setQuery(const DocumentQuery &query)
{
    if (std::exchange(m_query, query) != query)
        startSearch();
}

void DocumentListModel::setScope(const QString &title, const std::vector<DocumentId> &documentIds)
{
    m_scopeTitle = title;
    m_scopeIds = {documentIds.begin(), documentIds.end()};
    setMatchingIds(std::nullopt);
    startSearch();
}

void DocumentListModel::startSearch()
{
    m_searchJob.cancel();
    if (m_query == DocumentQuery())
        return setMatchingIds(std::nullopt);
    const auto task = [query = m_query, model = m_session.model.getModel()](const Project &project,
                                                                            const Progress &progress) {
        return searchDocuments(project, model.get(), query, progress);
    };
    m_searchJob.start(tr("Searching notes"), m_session.project.bindProjectConnection(task),
                      [this](std::vector<DocumentId> matchingIds) { setMatchingIds(std::move(matchingIds)); });
}

void DocumentListModel::setMatchingIds(std::optional<std::vector<DocumentId>> matchingIds)
{
    if (!m_scopeTitle.isEmpty()) {
        if (!matchingIds)
            matchingIds.emplace(m_scopeIds.begin(), m_scopeIds.end());
        std::erase_if(*matchingIds, [this](DocumentId id) {
            return !m_scopeIds.contains(id) || !m_session.project.findDocument(id);
        });
    }
    m_matchingIds = std::move(matchingIds);
    emit changed();
}

const DocumentSummary *DocumentListModel::getDocumentAt(int row) const
{
    if (row < 0 || row >= getCount())
        return nullptr;
    return m_matchingIds ? m_session.project.findDocument((*m_matchingIds)[std::size_t(row)])
                         : &m_session.project.getDocuments()[std::size_t(row)];
}

int DocumentListModel::findLowerBoundRow(DocumentId id) const
{
    const auto &documents = m_session.project.getDocuments();
    return int(m_matchingIds ? std::ranges::lower_bound(*m_matchingIds, id) - m_matchingIds->begin()
                             : std::ranges::lower_bound(documents, id, {}, &DocumentSummary::id) - documents.begin());
}

} // namespace catscope
