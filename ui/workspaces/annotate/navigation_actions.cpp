#include "ui/workspaces/annotate/navigation_actions.h"

#include "ui/widgets/actions.h"

namespace catscope {

NavigationActions::NavigationActions(Session &session, DocumentViewModel &document, DocumentListModel &listModel,
                                     QObject *parent)
    : QObject(parent), m_session(session), m_document(document), m_listModel(listModel)
{
    m_viewActions = {
        createAction(this, "nextSpan", tr("&Next Link"), {Qt::Key_Right}, [this] { selectAdjacentAnnotation(1); }),
        createAction(this, "previousSpan", tr("&Previous Link"), {Qt::Key_Left},
                     [this] { selectAdjacentAnnotation(-1); }),
        createAction(this, "nextUnreviewed", tr("Next &Unreviewed"), {Qt::Key_Space}, [this] {
            if (!selectNextUnreviewed() && !openNextDocument(true))
                openNextUnfinished();
        })};
    m_workspaceActions = {createAction(this, "nextNote", tr("Next N&ote"), {Qt::Key_J, Qt::CTRL | Qt::Key_Down},
                                       [this] { openAdjacentDocument(1); }),
                          createAction(this, "previousNote", tr("Previous No&te"), {Qt::Key_K, Qt::CTRL | Qt::Key_Up},
                                       [this] { openAdjacentDocument(-1); })};
    connect(&session.navigator, &Navigator::documentsRequested, this,
            [this](const QString &title, const std::vector<DocumentId> &documentIds) {
                m_listModel.setScope(title, documentIds);
                const auto firstUnfinished = std::ranges::find_if(documentIds, [this](DocumentId id) {
                    const DocumentSummary *summary = m_session.project.findDocument(id);
                    return summary && !summary->isFinished;
                });
                if (!documentIds.empty())
                    m_session.navigator.showLocation(
                        {firstUnfinished == documentIds.end() ? documentIds.front() : *firstUnfinished, {}});
            });
    connect(&document, &DocumentViewModel::documentChanged, this, [this] {
        if (std::exchange(m_isDocumentHintShown, false))
            m_session.notifier.postStatus({});
    });
    connect(&session.notifier, &Notifier::statusMessagePosted, this, [this] { m_isDocumentHintShown = false; });
}

void NavigationActions::selectAdjacentAnnotation(int direction)
{
    const auto &annotations = m_document.getAnnotations();
    int index = m_document.getCurrentIndex() + direction;
    if (!m_document.getCurrentAnnotation()) {
        index = int(std::ranges::lower_bound(annotations, m_document.getSelectedSpan().start, {},
                                             [](const ReviewAnnotation &annotation) { return annotation.span.start; }) -
                    annotations.begin());
        index -= direction < 0 ? 1 : 0;
    }
    if (!annotations.empty())
        m_document.selectAnnotation(std::clamp(index, 0, int(annotations.size()) - 1));
}

void NavigationActions::openAdjacentDocument(int direction)
{
    const int row = m_listModel.findLowerBoundRow(m_document.getId());
    const bool isListed = m_listModel.getDocumentAt(row) && m_listModel.getDocumentAt(row)->id == m_document.getId();
    if (const DocumentSummary *adjacentDocument = m_listModel.getDocumentAt(direction < 0 ? row - 1
                                                                            : isListed    ? row + 1
                                                                                          : row))
        m_document.openLocation({adjacentDocument->id, {}});
}

bool NavigationActions::selectNextUnreviewed()
{
    const auto &annotations = m_document.getAnnotations();
    const int annotationCount = int(annotations.size());
    const int startIndex = m_document.getCurrentAnnotation()
                               ? m_document.getCurrentIndex() + 1
                               : int(std::ranges::count_if(annotations, [this](const ReviewAnnotation &annotation) {
                                     return annotation.span.start < m_document.getSelectedSpan().start;
                                 }));
    for (int offset = 0; offset < annotationCount; ++offset) {
        const int index = (startIndex + offset) % annotationCount;
        if (index != m_document.getCurrentIndex() && annotations[std::size_t(index)].isOpen()) {
            m_document.selectAnnotation(index);
            return true;
        }
    }
    return false;
}

bool NavigationActions::openNextDocument(bool requiresOpenLinks)
{
    const int startRow = m_listModel.findLowerBoundRow(m_document.getId());
    for (int offset = 0; offset < m_listModel.getCount(); ++offset) {
        const DocumentSummary *document = m_listModel.getDocumentAt((startRow + offset) % m_listModel.getCount());
        // Skipping a blind document would reveal that it has no suggestions.
        if (document && document->id != m_document.getId() && !document->isFinished &&
            (!requiresOpenLinks || document->openCount > 0 || m_session.project.isDocumentBlind(document->id))) {
            m_document.openLocation({document->id, {}});
            return true;
        }
    }
    return false;
}

void NavigationActions::openNextUnfinished()
{
    if (!openNextDocument(false))
        m_session.notifier.postStatus(
            std::ranges::all_of(m_session.project.getDocuments(), &DocumentSummary::isFinished)
                ? tr("All notes are finished. Go to Train to let the model learn from them.")
                : tr("No other note in the list is left to review."));
}

void NavigationActions::advanceSelection()
{
    const DocumentSummary *summary = m_session.project.findDocument(m_document.getId());
    if (selectNextUnreviewed() || !summary || summary->isFinished)
        return;
    m_session.notifier.postStatus(
        tr("All links in this note are reviewed. Add any that were missed, then press F to finish it."));
    m_isDocumentHintShown = true;
}

} // namespace catscope
