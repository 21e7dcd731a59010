#pragma once

#include <QtGlobal>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace catscope {

/// Runs tasks in order of submission on up to `maxThreadCount` threads. Unlike QThreadPool, which never runs the task
/// if it cannot create a thread, start() then throws std::system_error.
class WorkerPool {
public:
    explicit WorkerPool(std::size_t maxThreadCount) : m_maxThreadCount(maxThreadCount) {}
    /// Waits for the running tasks, and discards the queued ones.
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    /// `task` must not throw.
    void start(std::function<void()> task);

private:
    void runTasks();

    std::size_t m_maxThreadCount;
    std::mutex m_mutex;
    std::condition_variable m_condition;
    std::deque<std::function<void()>> m_tasks;
    bool m_isStopping = false;
    std::vector<std::thread> m_threads;
};

} // namespace catscope
