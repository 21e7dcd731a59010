#pragma once

#include "ui/workspaces/annotate/review_actions.h"

#include <QWidget>

class QMenu;
class QStackedWidget;

namespace catscope {

class EmptyState;
class DocumentListPanel;
class DocumentPane;

/// Shows the document list, the current document and the inspector side by side.
class AnnotateWorkspace : public QWidget {
    Q_OBJECT
public:
    AnnotateWorkspace(Session &session, FileCommands &fileCommands);
    ~AnnotateWorkspace() override;
    Q_DISABLE_COPY_MOVE(AnnotateWorkspace)

    DocumentViewModel &getDocument() { return m_document; }
    void populateMenus(QMenu *reviewMenu, QMenu *navigationMenu);
    void startTextInput();
    void showText(const QString &text, Span span);
    void focusSearch();

private:
    QWidget *createInspector();
    void registerShortcuts();
    void updateCurrentPage();
    void showSelectionMenu(QPoint globalPosition);
    void showDocumentMenu(QPoint globalPosition);

    Session &m_session;
    FileCommands &m_fileCommands;
    DocumentListModel m_listModel{m_session};
    DocumentViewModel m_document{m_session};
    MetaAnnotationModel m_metaAnnotations{m_session, m_document};
    NavigationActions m_navigationActions{m_session, m_document, m_listModel, this};
    ReviewActions m_reviewActions{m_session, m_document, m_metaAnnotations, m_navigationActions, m_fileCommands, this};
    DocumentListPanel *m_listPanel;
    DocumentPane *m_documentPane;
    EmptyState *m_emptyState;
    QStackedWidget *m_pages;
};

} // namespace catscope
