#pragma once

#include "core/base/progress.h"

#include <QString>

#include <condition_variable>
#include <thread>

namespace catscope::cli {

/// During its lifetime, shows the progress of a job and the time left on standard error, if that is a terminal. A job
/// that ends within a second shows nothing.
class ProgressBar {
public:
    explicit ProgressBar(QString title, Progress progress = {});
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    const Progress &getProgress() const { return m_progress; }

private:
    void runUpdateLoop();

    QString m_title;
    Progress m_progress;
    bool m_isStopping = false;
    std::condition_variable m_stopCondition;
    std::thread m_thread;
};

bool isTerminal(FILE *stream);
/// Writes `line` and a line break to standard error, above any progress bar. Thread-safe.
void printErrorLine(const QString &line);

} // namespace catscope::cli
