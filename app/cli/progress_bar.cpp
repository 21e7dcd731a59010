#include "app/cli/progress_bar.h"

#include "core/base/eta_timer.h"

#include <iostream>
#include <mutex>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace catscope::cli {
namespace {

struct StatusLine {
    static StatusLine &getInstance()
    {
        static StatusLine instance;
        return instance;
    }

    /// The caller must hold `mutex`.
    void replaceText(const QString &text)
    {
        if (width > 0 || !text.isEmpty())
            std::cerr << '\r' << text.leftJustified(width).toStdString() << '\r';
        width = text.size();
    }

    std::mutex mutex;
    qsizetype width = 0;
};

QString formatProgressBar(const QString &title, double fraction, double elapsedSeconds)
{
    constexpr qsizetype barWidth = 20;
    constexpr qsizetype maxLineWidth = 79;
    const QString bar = QString(qsizetype(fraction * barWidth), u'#').leftJustified(barWidth, u'-');
    return u"%1 [%2] %3%, %4"_s
        .arg(title, bar, QString::number(int(100 * fraction)),
             formatRemainingTime(elapsedSeconds * (1 - fraction) / fraction))
        .left(maxLineWidth);
}

} // namespace

ProgressBar::ProgressBar(QString title, Progress progress) : m_title(std::move(title)), m_progress(std::move(progress))
{
    if (isTerminal(stderr))
        m_thread = std::thread([this] { runUpdateLoop(); });
}

ProgressBar::~ProgressBar()
{
    if (!m_thread.joinable())
        return;
    std::unique_lock lock(StatusLine::getInstance().mutex);
    m_isStopping = true;
    lock.unlock();
    m_stopCondition.notify_one();
    m_thread.join();
}

void ProgressBar::runUpdateLoop()
{
    using namespace std::chrono_literals;
    const auto startTime = std::chrono::steady_clock::now();
    StatusLine &statusLine = StatusLine::getInstance();
    std::unique_lock lock(statusLine.mutex);
    for (auto interval = 1000ms; !m_stopCondition.wait_for(lock, interval, [this] { return m_isStopping; });
         interval = 250ms) {
        const std::chrono::duration<double> elapsedTime = std::chrono::steady_clock::now() - startTime;
        if (const double fraction = std::min(1.0, m_progress.getFraction()); fraction > 1e-4)
            statusLine.replaceText(formatProgressBar(m_title, fraction, elapsedTime.count()));
    }
    statusLine.replaceText({});
}

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

void printErrorLine(const QString &line)
{
    StatusLine &statusLine = StatusLine::getInstance();
    const std::scoped_lock lock(statusLine.mutex);
    statusLine.replaceText({});
    std::cerr << line.toStdString() + '\n';
}

} // namespace catscope::cli
