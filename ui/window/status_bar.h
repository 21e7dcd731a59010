#pragma once

#include "ui/session/session.h"
#include "ui/widgets/widgets.h"

#include <QStatusBar>
#include <QTimer>

class QProgressBar;

namespace catscope {

/// Displays the model, the review progress, the save state, and the running job with a Cancel button.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusBar(Session &session);

private:
    void updateState();
    void updateJobProgress();

    Session &m_session;
    QLabel *m_message = createCaption({}, TextStyle::Plain, "message");
    QLabel *m_state = createCaption({}, TextStyle::Muted, "status");
    QLabel *m_jobTitle = createCaption({}, TextStyle::Plain, "jobTitle");
    QProgressBar *m_progressBar;
    QWidget *m_jobPanel;
    QTimer m_jobTimer;
    QTimer m_messageTimer;
};

} // namespace catscope
