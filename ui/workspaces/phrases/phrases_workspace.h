#pragma once

#include "ui/workspaces/base/model_workspace.h"

class QLabel;
class QTabWidget;

namespace catscope {

class PhraseListPage;
class QueuePage;

/// Review by phrase: the linked phrases, the probable misses and the active-learning queue.
class PhrasesWorkspace : public ModelWorkspace {
    Q_OBJECT
public:
    PhrasesWorkspace(Session &session, FileCommands &fileCommands);

    void focusSearch();

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showPage(QWidget *page);
    void focusCurrentPage();
    void updateEstimate();

    QAction *m_addDocumentsAction;
    QStackedWidget *m_pages;
    EmptyState *m_noticePage;
    QTabWidget *m_tabs;
    PhraseListPage *m_phrasePage;
    QueuePage *m_queuePage;
    QLabel *m_estimateLabel;
};

} // namespace catscope
