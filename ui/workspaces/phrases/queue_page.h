#pragma once

#include "ui/session/session.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

class QStackedWidget;

namespace catscope {

class FileCommands;
struct AnswerRecord;

/// The active-learning queue: the current question, beside the effects of the answers and the state of the refit.
class QueuePage : public QWidget {
    Q_OBJECT
public:
    QueuePage(Session &session, FileCommands &fileCommands);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void updateCurrentPage();
    void showNotice();
    void updateAnswers();
    Cell createAnswerCell(const AnswerRecord &record, int column) const;
    void updateRefitState();

    Session &m_session;
    QAction *m_createProjectAction;
    QAction *m_retryAction;
    QAction *m_savePackAction;
    QStackedWidget *m_pages;
    EmptyState *m_notice = new EmptyState;
    QLabel *m_stateLabel = createLabel({}, TextStyle::Bold, "queueState");
    QLabel *m_effectLabel = createLabel({}, TextStyle::Plain, "lastEffect");
    QLabel *m_refitLabel = createLabel({}, TextStyle::Muted, "refitState");
    QPushButton *m_rollBackButton;
    Table *m_answerTable;
};

} // namespace catscope
