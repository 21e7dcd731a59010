#pragma once

#include "core/corpus/document.h"
#include "core/services/worker_pool.h"

#include <QScopeGuard>

#include <future>

namespace catscope {

/// Dispatches batches of documents to worker threads, and passes their results on in input order, with bounded memory.
/// Each thread uses one `Worker` at a time.
template <typename Worker, typename Result>
class OrderedBatchRunner {
public:
    using BatchFunction = std::function<Result(Worker &, std::vector<Document> &&)>;

    /// `workers` must outlive the runner. `consumeResult` is called on the thread that calls the runner.
    OrderedBatchRunner(std::deque<Worker> &workers, BatchFunction processBatch,
                       std::function<void(Result &&)> consumeResult)
        : m_threadCount(workers.size()), m_processBatch(std::move(processBatch)),
          m_consumeResult(std::move(consumeResult)), m_pool(m_threadCount)
    {
        for (Worker &worker : workers)
            m_idleWorkers.append(&worker);
    }

    void addDocument(Document &&document)
    {
        constexpr std::size_t targetBatchBytes = std::size_t(32) << 10;
        m_batchBytes += document.text.size() + sizeof(Document);
        m_batch.push_back(std::move(document));
        if (m_batchBytes >= targetBatchBytes)
            dispatchBatch();
    }

    /// Returns when the results of all documents so far have been consumed, and every worker is idle.
    void finish()
    {
        dispatchBatch();
        while (!m_pendingResults.empty())
            consumeOldestResult();
    }

private:
    void dispatchBatch()
    {
        if (m_batch.empty())
            return;
        // Queued batches keep the workers busy while this thread reads and writes.
        if (m_pendingResults.size() >= 4 * m_threadCount)
            consumeOldestResult();
        const auto task = std::make_shared<std::packaged_task<Result()>>(
            [this, batch = std::exchange(m_batch, {})]() mutable { return runBatch(std::move(batch)); });
        std::future<Result> result = task->get_future();
        m_batchBytes = 0;
        if (m_threadCount == 1)
            (*task)();
        else
            m_pool.start([task] { (*task)(); });
        m_pendingResults.push_back(std::move(result));
    }

    Result runBatch(std::vector<Document> &&batch)
    {
        std::unique_lock lock(m_idleMutex);
        Worker *worker = m_idleWorkers.takeLast();
        lock.unlock();
        const auto releaseWorker = qScopeGuard([&] {
            lock.lock();
            m_idleWorkers.append(worker);
        });
        return m_processBatch(*worker, std::move(batch));
    }

    void consumeOldestResult()
    {
        auto oldestResult = std::move(m_pendingResults.front());
        m_pendingResults.pop_front();
        m_consumeResult(oldestResult.get());
    }

    std::size_t m_threadCount;
    BatchFunction m_processBatch;
    std::function<void(Result &&)> m_consumeResult;
    std::vector<Document> m_batch;
    std::size_t m_batchBytes = 0;
    std::mutex m_idleMutex;
    QList<Worker *> m_idleWorkers;
    std::deque<std::future<Result>> m_pendingResults;
    WorkerPool m_pool; // Declared last, so that the threads finish before the other members are destroyed.
};

} // namespace catscope
