#pragma once

#include "ui/session/model_session.h"
#include "ui/session/navigator.h"

namespace catscope {

class ReviewSession;

/// The objects that all views of one main window share, in dependency order.
struct Session {
    Session();
    /// Stops the jobs first, because they use the project's database.
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    Notifier notifier;
    Navigator navigator;
    JobRunner jobRunner{notifier};
    ProjectSession project{jobRunner, notifier};
    ModelSession model{project, jobRunner, notifier};
    const std::unique_ptr<ReviewSession> review;
};

} // namespace catscope
