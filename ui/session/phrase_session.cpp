#include "ui/session/phrase_session.h"

namespace catscope {

PhraseSession::PhraseSession(Session &session) : m_session(session)
{
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(std::chrono::seconds(2));
    connect(&m_debounceTimer, &QTimer::timeout, this, &PhraseSession::startIndexJob);
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        m_rules = std::make_shared<PhraseRules>();
        resetIndex();
        reloadRules();
    });
    connect(&session.project, &ProjectSession::blindModeChanged, this, [this] {
        resetIndex();
        invalidateIndex();
    });
    connect(&session.project, &ProjectSession::edited, this, [this] {
        // The job also corrects the documents' open counts, which are visible without the index.
        if (reloadRules())
            m_debounceTimer.start();
        invalidateIndex();
    });
    connect(&session.model, &ModelSession::suggestionJobFinished, this, &PhraseSession::startIndexJob);
}

void PhraseSession::setIndexShown(bool isShown)
{
    m_isIndexShown = isShown;
    if (isShown && m_isIndexStale)
        startIndexJob();
}

void PhraseSession::resetIndex()
{
    if (const auto progress = std::exchange(m_indexProgress, std::nullopt))
        progress->cancel();
    m_debounceTimer.stop();
    m_index.reset();
    m_indexError.clear();
    m_isIndexStale = true;
    emit indexChanged({});
}

bool PhraseSession::reloadRules()
{
    const auto previousRules = m_rules;
    m_session.notifier.runReportingErrors([this] { m_rules = loadPhraseRules(m_session.project.getProject()); });
    if (m_rules == previousRules || m_rules->getDecisions() == previousRules->getDecisions())
        return false;
    emit rulesChanged(*previousRules, {});
    return true;
}

void PhraseSession::invalidateIndex()
{
    m_isIndexStale = true;
    if (m_isIndexShown)
        startIndexJob();
}

void PhraseSession::startIndexJob()
{
    m_debounceTimer.stop();
    m_isRerunRequested = m_indexProgress.has_value();
    if (m_isRerunRequested || m_session.project.getSettings().isBlind || m_session.project.isBusy())
        return;
    m_isIndexStale = false;
    JobRunner::Job job{m_index ? QString() : tr("Collecting phrases"), this};
    m_indexProgress = job.progress;
    const auto isCurrentJob = [this, progress = job.progress] {
        return m_indexProgress && m_indexProgress->isSameJob(progress);
    };
    job.onAborted = [this, isCurrentJob](const QString &errorMessage) {
        if (isCurrentJob())
            finishIndexJob(errorMessage.isEmpty() ? tr("Collecting the phrases was cancelled.") : errorMessage);
    };
    const auto onUpdated = m_session.jobRunner.makeProgressCallback<std::vector<DocumentId>>(
        job, [this](const std::vector<DocumentId> &documentIds) { m_session.project.notifySuggestions(documentIds); });
    const auto task = [model = m_session.model.getModel(), onUpdated](const Project &project,
                                                                      const Progress &progress) {
        return std::make_shared<const PhraseIndex>(project, model.get(), onUpdated, progress);
    };
    m_session.jobRunner.start(job, m_session.project.bindProjectConnection(task),
                              [this, isCurrentJob](std::shared_ptr<const PhraseIndex> index) {
                                  if (isCurrentJob()) {
                                      m_index = std::move(index);
                                      finishIndexJob({});
                                  }
                              });
}

void PhraseSession::finishIndexJob(const QString &errorMessage)
{
    m_indexProgress.reset();
    m_indexError = errorMessage;
    m_isIndexStale |= !errorMessage.isEmpty();
    emit indexChanged({});
    if (m_isRerunRequested && errorMessage.isEmpty())
        startIndexJob();
}

} // namespace catscope
