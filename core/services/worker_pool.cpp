#include "core/services/worker_pool.h"

#include <algorithm>

namespace catscope {

WorkerPool::~WorkerPool()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
    }
    m_condition.notify_all();
    std::ranges::for_each(m_threads, &std::thread::join);
}

void WorkerPool::start(std::function<void()> task)
{
    if (m_threads.size() < m_maxThreadCount)
        m_threads.emplace_back(&WorkerPool::runTasks, this);
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    m_condition.notify_one();
}

void WorkerPool::runTasks()
{
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_condition.wait(lock, [this] { return m_isStopping || !m_tasks.empty(); });
        if (m_isStopping)
            return;
        const std::function<void()> task = std::move(m_tasks.front());
        m_tasks.pop_front();
        lock.unlock();
        task();
    }
}

} // namespace catscope
