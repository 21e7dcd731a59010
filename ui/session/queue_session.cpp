#include "ui/session/queue_session.h"

#include "core/project/project_purpose.h"

namespace catscope {

QueueSession::QueueSession(Session &session) : m_session(session)
{
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        m_answers.clear();
        m_skippedQuestions.clear();
        discardQueue();
    });
    connect(&session.project, &ProjectSession::edited, this, &QueueSession::applyChangeSet);
    connect(&session.model, &ModelSession::modelChanged, this, &QueueSession::refresh);
}

void QueueSession::setActive(bool isActive)
{
    m_isActive = isActive;
    if (!m_buildError.isEmpty())
        m_model.reset();
    refresh();
}

void QueueSession::discardQueue()
{
    m_buildProgress.cancel();
    m_buildProgress = {};
    m_model.reset();
    m_queue.reset();
    m_question.reset();
    emit queueReplaced({});
    emit questionChanged({});
}

void QueueSession::applyChangeSet(const ChangeSet &changeSet)
{
    if (changeSet.isDocumentListChanged)
        discardQueue();
    m_isQuestionStale |= changeSet.isReplay || !changeSet.documentIds.empty();
    if (changeSet.isReplay && !m_answers.empty()) {
        m_session.notifier.runReportingErrors([this] {
            const qint64 lastActionId = findNextUndo(m_session.project.getProject()).value_or(HistoryEntry()).id;
            std::erase_if(m_answers, [=](const AnswerRecord &record) { return record.actionId > lastActionId; });
        });
    }
    refresh();
}

void QueueSession::refresh()
{
    if (!m_isActive)
        return;
    m_session.notifier.runReportingErrors([this] {
        const Project &project = m_session.project.getProject();
        const ProjectSettings &settings = m_session.project.getSettings();
        const ModelPtr &model = m_session.model.getModel();
        const Inputs inputs{!settings.isBlind && loadPurpose(project) == ProjectPurpose::Improve, settings.filter,
                            project.loadActiveAnnotatorId(), project.loadLockedDocumentIds()};
        // The queue of an earlier version of the same pack stays in use until its successor is built.
        const bool isOtherPack = m_model && (!model || &model->getTables() != &m_model->getTables());
        if (std::exchange(m_inputs, inputs) != inputs || isOtherPack)
            discardQueue();
        if (inputs.isAvailable && model && model != m_model && !m_session.model.isLoadingModel()) {
            m_model = model;
            startBuildJob(m_queue ? QueueOptions() : QueueOptions{.maxTextSize = QueueOptions::quickTextSize});
        }
        if (m_queue) {
            m_queue->synchronize(project);
            if (std::exchange(m_isQuestionStale, false) || !m_question) {
                m_question = m_queue->getNextQuestion();
                emit questionChanged({});
            }
        }
        emit changed({});
    });
}

void QueueSession::startBuildJob(const QueueOptions &options)
{
    m_buildProgress.cancel();
    m_buildError.clear();
    JobRunner::Job job{tr("Estimating errors"), this};
    m_buildProgress = job.progress;
    job.onAborted = [this, progress = job.progress](const QString &errorMessage) {
        if (m_buildProgress.isSameJob(progress)) {
            m_buildError = errorMessage.isEmpty() ? tr("Estimating the errors was cancelled.") : errorMessage;
            emit changed({});
        }
    };
    const auto task = [model = m_model, options](const Project &project, const Progress &progress) {
        return std::make_shared<ReviewQueue>(project, model, options, progress);
    };
    m_session.jobRunner.start(job, m_session.project.bindProjectConnection(task),
                              [this, options, progress = job.progress](std::shared_ptr<ReviewQueue> queue) {
                                  if (!m_buildProgress.isSameJob(progress))
                                      return;
                                  if (queue->isSample() && options.maxTextSize == QueueOptions::quickTextSize)
                                      startBuildJob({});
                                  adoptQueue(std::move(queue));
                              });
}

void QueueSession::adoptQueue(std::shared_ptr<ReviewQueue> queue)
{
    m_queue = std::move(queue);
    for (const Question &question : m_skippedQuestions)
        m_queue->skipQuestion(question);
    refresh();
    emit queueReplaced({});
}

void QueueSession::submitAnswer(const Question &question, const Answer &answer)
{
    if (!m_queue)
        return;
    m_session.project.applyEdit([&] {
        const Project &project = m_session.project.getProject();
        AnswerResult result = m_queue->submitAnswer(project, question, answer);
        m_answers.push_back({findNextUndo(project).value_or(HistoryEntry()).id, question, answer, result.correctedCount,
                             result.confirmedCount});
        m_isQuestionStale = true;
        result.changes.location = {}; // Otherwise the hidden Annotate workspace loads and links the document.
        return std::move(result.changes);
    });
}

void QueueSession::skipQuestion()
{
    if (!m_queue || !m_question)
        return;
    m_queue->skipQuestion(m_skippedQuestions.emplace_back(*m_question));
    m_isQuestionStale = true;
    refresh();
}

} // namespace catscope
