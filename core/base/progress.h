#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace catscope {

class OperationCanceled : public std::exception {};

/// Progress and cancellation state shared between a job and its observer. Copies refer to the same job.
class Progress {
public:
    /// Sets the progress to `completed` / `total` of this range. Throws OperationCanceled if cancel() has been called.
    template <typename Completed, typename Total>
    void report(Completed completed, Total total) const
    {
        if (total > 0 && m_rangeLength > 0)
            m_state->fraction = m_rangeStart + m_rangeLength * double(completed) / double(total);
        throwIfCanceled();
    }

    void throwIfCanceled() const
    {
        if (m_state->isCanceled)
            throw OperationCanceled();
    }

    /// Returns a Progress that reports into the interval from `from` to `to` of this range; both are between 0 and 1.
    Progress createSubrange(double from, double to) const
    {
        Progress subrange = *this;
        subrange.m_rangeStart = m_rangeStart + m_rangeLength * from;
        subrange.m_rangeLength = m_rangeLength * (to - from);
        return subrange;
    }

    /// Returns subrange number `index` of `stepCount` equal subranges.
    template <typename Index, typename Count>
    Progress createStep(Index index, Count stepCount) const
    {
        return createSubrange(double(index) / double(stepCount), double(index + 1) / double(stepCount));
    }

    /// Returns a Progress for auxiliary work: it can be canceled, but does not change the reported fraction.
    Progress createCancelOnly() const { return createSubrange(0, 0); }

    void cancel() const { m_state->isCanceled = true; }
    bool isCanceled() const { return m_state->isCanceled; }
    bool isSameJob(const Progress &other) const { return m_state == other.m_state; }
    double getFraction() const { return m_state->fraction; }

private:
    struct State {
        std::atomic<bool> isCanceled{false};
        std::atomic<double> fraction{0};
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
    double m_rangeStart = 0;
    double m_rangeLength = 1;
};

} // namespace catscope
