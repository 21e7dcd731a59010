#pragma once

#include "core/base/error.h"

#include <chrono>
#include <cmath>

namespace catscope {

/// Estimates the remaining time of a job with steps of equal duration, and schedules its periodic checkpoints.
class EtaTimer {
public:
    using Clock = std::chrono::steady_clock;

    EtaTimer(int startStep, int stepCount, Clock::duration saveInterval)
        : m_startStep(startStep), m_stepCount(stepCount), m_saveInterval(saveInterval)
    {
    }

    double estimateRemainingSeconds(int completedStepCount) const
    {
        return std::chrono::duration<double>(Clock::now() - m_startTime).count() * (m_stepCount - completedStepCount) /
               (completedStepCount - m_startStep);
    }

    /// Returns true, and restarts the interval, if `saveInterval` has elapsed since construction or the last save.
    bool isSaveDue()
    {
        if (Clock::now() - m_lastSaveTime < m_saveInterval)
            return false;
        m_lastSaveTime = Clock::now();
        return true;
    }

private:
    int m_startStep;
    int m_stepCount;
    Clock::duration m_saveInterval;
    Clock::time_point m_startTime = Clock::now();
    Clock::time_point m_lastSaveTime = m_startTime;
};

inline QString formatRemainingTime(double seconds)
{
    return seconds < 60 ? Tr::tr("under a minute left")
                        : Tr::tr("about %Ln minute(s) left", nullptr, int(std::lround(seconds / 60)));
}

} // namespace catscope
