#pragma once

#include "ui/workspaces/annotate/document_list_model.h"
#include "ui/workspaces/annotate/document_view_model.h"

class QAction;

namespace catscope {

/// Actions that navigate between annotations and between documents.
class NavigationActions : public QObject {
    Q_OBJECT
public:
    NavigationActions(Session &session, DocumentViewModel &document, DocumentListModel &listModel, QObject *parent);

    /// Actions whose shortcuts apply only in the document view, because lists and sliders use the same keys.
    const QList<QAction *> &getViewActions() const { return m_viewActions; }
    const QList<QAction *> &getWorkspaceActions() const { return m_workspaceActions; }

    /// Called after a verdict. The selection stays in the current document, so that missed mentions can still be added.
    void advanceSelection();
    void openNextUnfinished();

private:
    void selectAdjacentAnnotation(int direction);
    void openAdjacentDocument(int direction);
    bool selectNextUnreviewed();
    /// Opens the next listed document that is not finished. Returns false if there is none.
    bool openNextDocument(bool requiresOpenLinks);

    Session &m_session;
    DocumentViewModel &m_document;
    DocumentListModel &m_listModel;
    QList<QAction *> m_viewActions;
    QList<QAction *> m_workspaceActions;
    bool m_isDocumentHintShown = false; ///< The status message is about the current document.
};

} // namespace catscope
