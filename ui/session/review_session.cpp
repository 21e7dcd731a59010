#include "ui/session/review_session.h"

namespace catscope {

ReviewSession::ReviewSession(Session &session) : phrases(session), queue(session), refit(session), m_session(session)
{
    connect(&session.project, &ProjectSession::projectChanged, this, [this] { m_pendingPurpose.reset(); });
    connect(&phrases, &PhraseSession::rulesChanged, &queue, &QueueSession::invalidateQuestion);
    // Queued, because modelChanged() is emitted during an edit.
    connect(&session.model, &ModelSession::modelChanged, this, &ReviewSession::applyPendingPurpose,
            Qt::QueuedConnection);
}

void ReviewSession::setPurpose(ProjectPurpose purpose)
{
    m_pendingPurpose = purpose;
    applyPendingPurpose();
    if (m_pendingPurpose)
        m_session.project.applyEdit([&] { return catscope::setPurpose(m_session.project.getProject(), purpose, {}); });
}

void ReviewSession::applyPendingPurpose()
{
    const ModelPtr model = m_session.model.getModel();
    if (!m_pendingPurpose || !model || m_session.model.isLoadingModel())
        return;
    const ProjectPurpose purpose = *m_pendingPurpose;
    m_pendingPurpose.reset();
    m_session.project.applyEdit([&] { return catscope::setPurpose(m_session.project.getProject(), purpose, model); });
}

} // namespace catscope
