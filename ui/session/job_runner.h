#pragma once

#include "core/base/progress.h"
#include "ui/session/notifier.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <functional>
#include <map>

namespace catscope {

/// Runs tasks on a thread pool. A task receives copied values and a Progress; its result is delivered on the GUI
/// thread. An exception from a task or a callback is reported as an error.
class JobRunner : public QObject {
    Q_OBJECT
public:
    explicit JobRunner(Notifier &notifier);
    ~JobRunner() override;
    Q_DISABLE_COPY_MOVE(JobRunner)

    struct Job {
        QString title; ///< Shown in the status bar with a Cancel button; empty for short tasks.
        QPointer<QObject> owner;
        /// Called instead of `onDone` with the error message, or with an empty string if the job was cancelled or
        /// the project is damaged, which has its own dialog. If unset, errors are reported to the Notifier.
        std::function<void(const QString &)> onAborted{};
        Progress progress{};
    };

    /// `onDone` is not called if `job.owner` has been destroyed.
    template <typename Task, typename Callback>
    Progress start(const Job &job, Task task, Callback onDone)
    {
        using Result = std::invoke_result_t<Task, const Progress &>;
        const auto result = std::make_shared<std::optional<Result>>();
        launchJob(
            job, [result, task = std::move(task)](const Progress &progress) { result->emplace(task(progress)); },
            [result, onDone = std::move(onDone)] { onDone(std::move(**result)); });
        return job.progress;
    }

    /// Returns a callback through which the task reports its status. `onStatus` receives it on the GUI thread, unless
    /// the job has been cancelled or its owner destroyed.
    template <typename Status>
    std::function<void(const Status &)> makeProgressCallback(const Job &job,
                                                             const std::function<void(const Status &)> &onStatus)
    {
        return [this, owner = job.owner, progress = job.progress, onStatus](const Status &status) {
            const auto deliverStatus = [this, owner, progress, onStatus, status] {
                if (owner && !progress.isCanceled())
                    m_notifier.runReportingErrors([&] { onStatus(status); });
            };
            QMetaObject::invokeMethod(this, deliverStatus, Qt::QueuedConnection);
        };
    }

    /// Cancels all jobs, waits for them to stop, and discards their results and errors.
    void cancelAllAndWait();
    bool isIdle() const { return m_runningJobs.empty(); }
    /// Returns the most recently started job that has a title and is not cancelled, or null.
    const Job *getNewestJob() const;

signals:
    void changed(QPrivateSignal);

private:
    void launchJob(const Job &job, std::function<void(const Progress &)> task, std::function<void()> onDone);
    /// Rethrows `exception` if the Notifier has to report it.
    static void abortJob(const Job &job, const std::exception_ptr &exception);
    void finishJob(quint64 id, const std::exception_ptr &exception);

    Notifier &m_notifier;
    QThreadPool m_pool;
    std::map<quint64, std::pair<Job, std::function<void()>>> m_runningJobs;
    quint64 m_lastId = 0;
};

/// Runs one job at a time: start() cancels the previous job, so only the latest result is delivered.
class LatestJob {
public:
    LatestJob(JobRunner &jobRunner, QObject *owner) : m_jobRunner(jobRunner), m_owner(owner) {}
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    template <typename Task, typename Callback>
    void start(const QString &title, Task task, Callback onDone)
    {
        cancel();
        const JobRunner::Job job{title, m_owner};
        m_progress = m_jobRunner.start(job, std::move(task),
                                       [progress = job.progress, onDone = std::move(onDone)](auto &&result) {
                                           if (!progress.isCanceled())
                                               onDone(std::forward<decltype(result)>(result));
                                       });
    }

    void cancel() { m_progress.cancel(); }

private:
    JobRunner &m_jobRunner;
    QObject *m_owner;
    Progress m_progress;
};

} // namespace catscope
