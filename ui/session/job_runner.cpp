#include "ui/session/job_runner.h"

#include "core/project/database.h"

#include <ranges>

namespace catscope {

JobRunner::JobRunner(Notifier &notifier) : m_notifier(notifier)
{
    // At least 8 threads, even with fewer cores, so that short jobs do not queue behind long ones.
    m_pool.setMaxThreadCount(std::max(8, QThread::idealThreadCount()));
}

JobRunner::~JobRunner()
{
    blockSignals(true);
    cancelAllAndWait();
}

void JobRunner::launchJob(const Job &job, std::function<void(const Progress &)> task, std::function<void()> onDone)
{
    const quint64 id = ++m_lastId;
    m_runningJobs.emplace(id, std::pair(job, std::move(onDone)));
    m_pool.start([this, id, progress = job.progress, task = std::move(task)] {
        std::exception_ptr exception;
        try {
            progress.throwIfCanceled();
            task(progress);
        } catch (const std::exception &) {
            exception = std::current_exception();
        }
        QMetaObject::invokeMethod(
            this, [this, id, exception = std::move(exception)] { finishJob(id, exception); }, Qt::QueuedConnection);
    });
    if (!job.title.isEmpty())
        emit changed({});
}

void JobRunner::abortJob(const Job &job, const std::exception_ptr &exception)
{
    try {
        std::rethrow_exception(exception);
    } catch (const OperationCanceled &) {
        if (job.onAborted)
            job.onAborted({});
    } catch (const ProjectDamagedError &) {
        if (job.onAborted)
            job.onAborted({});
        throw;
    } catch (const std::exception &error) {
        if (!job.onAborted)
            throw;
        job.onAborted(formatException(error));
    }
}

void JobRunner::finishJob(quint64 id, const std::exception_ptr &exception)
{
    const auto entry = m_runningJobs.extract(id);
    if (!entry)
        return;
    const Job &job = entry.mapped().first;
    if (!job.title.isEmpty())
        emit changed({});
    if (job.owner)
        m_notifier.runReportingErrors([&] { exception ? abortJob(job, exception) : entry.mapped().second(); });
}

void JobRunner::cancelAllAndWait()
{
    for (const auto &entry : m_runningJobs)
        entry.second.first.progress.cancel();
    m_pool.waitForDone();
    m_runningJobs.clear();
    emit changed({});
}

const JobRunner::Job *JobRunner::getNewestJob() const
{
    const Job *newestJob = nullptr;
    for (const auto &entry : m_runningJobs) {
        if (const Job &job = entry.second.first; !job.title.isEmpty() && !job.progress.isCanceled())
            newestJob = &job;
    }
    return newestJob;
}

} // namespace catscope
