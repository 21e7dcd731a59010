#pragma once

#include "core/project/project_purpose.h"
#include "ui/session/phrase_session.h"
#include "ui/session/queue_session.h"
#include "ui/session/refit_session.h"

namespace catscope {

/// The state of active learning in the open project: its purpose, phrases, queue and background refit.
class ReviewSession : public QObject {
    Q_OBJECT
public:
    explicit ReviewSession(Session &session);

    /// Stores `purpose`, and selects its linker now or, if no model is loaded, as soon as one is.
    void setPurpose(ProjectPurpose purpose);
    /// Asks the Phrases workspace to show the queue.
    void showQueue() { emit queueRequested({}); }

    PhraseSession phrases;
    QueueSession queue;
    RefitSession refit;

signals:
    void queueRequested(QPrivateSignal);

private:
    void applyPendingPurpose();

    Session &m_session;
    std::optional<ProjectPurpose> m_pendingPurpose;
};

} // namespace catscope
