#include "ui/session/refit_session.h"

#include "core/project/project_purpose.h"
#include "core/services/review_training.h"

namespace catscope {

RefitSession::RefitSession(Session &session) : m_session(session)
{
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        m_isRunning = m_isRerunRequested = false;
        m_baseVersionByRefitVersion.clear();
    });
    connect(&session.project, &ProjectSession::edited, this, &RefitSession::startIfDue);
    connect(&session.model, &ModelSession::modelChanged, this, [this] {
        if (m_isRerunRequested)
            startRefitJob();
        emit changed({});
    });
}

bool RefitSession::canRollBack() const
{
    return !m_session.model.isLoadingModel() &&
           m_baseVersionByRefitVersion.contains(m_session.project.getSettings().model.version);
}

void RefitSession::rollBack()
{
    if (canRollBack())
        m_session.model.restoreModelVersion(m_baseVersionByRefitVersion[m_session.project.getSettings().model.version]);
}

void RefitSession::startIfDue(const ChangeSet &changeSet)
{
    if (changeSet.isReplay || !m_session.project.getSettings().isOnlineLearningEnabled)
        m_isRerunRequested = false;
    else if (!changeSet.documentIds.empty())
        m_session.notifier.runReportingErrors([&] {
            const Project &project = m_session.project.getProject();
            const DocumentSummary *document = m_session.project.findDocument(changeSet.location.documentId);
            if (document && document->isFinished ? loadPurpose(project) == ProjectPurpose::Improve
                                                 : !m_isRunning && isRefitDue(project))
                startRefitJob();
        });
}

void RefitSession::startRefitJob()
{
    const ModelPtr model = m_session.model.getModel();
    m_isRerunRequested = m_isRunning || m_session.model.isLoadingModel();
    if (m_isRerunRequested || !model)
        return;
    m_isRunning = true;
    const auto task = [model](const Project &project, const Progress &progress) {
        return computeRefit(project, model, progress);
    };
    // The decisions are intact, so no dialog interrupts the review.
    const auto onAborted = [this](const QString &errorMessage) {
        if (!errorMessage.isEmpty())
            m_session.notifier.postStatus(tr("The model was not refitted: %1").arg(errorMessage));
        m_isRerunRequested = false;
        finishRefitJob();
    };
    m_session.jobRunner.start(
        {tr("Learning from your decisions"), this, onAborted}, m_session.project.bindProjectConnection(task),
        [this](const Refit &refit) {
            if (refit.model)
                m_baseVersionByRefitVersion[refit.model->getVersion()] = refit.baseModel->getVersion();
            if (!m_session.project.isBusy())
                m_session.project.applyEdit([&] { return commitRefit(m_session.project.getProject(), refit); });
            finishRefitJob();
        });
    emit changed({});
}

void RefitSession::finishRefitJob()
{
    m_isRunning = false;
    if (m_isRerunRequested)
        startRefitJob();
    emit changed({});
}

} // namespace catscope
