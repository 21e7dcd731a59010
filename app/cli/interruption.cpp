#include "app/cli/interruption.h"

#include "core/base/error.h"

#include <QScopeGuard>

#include <csignal>

namespace catscope::cli {
namespace {

const Progress &getInterruptProgress()
{
    static const Progress progress;
    return progress;
}

extern "C" void handleInterruptSignal(int signal)
{
    getInterruptProgress().cancel(); // NOLINT(bugprone-signal-handler): it only sets an atomic flag
    std::signal(signal, SIG_DFL);
}

} // namespace

void runWithInterruptHandler(const QString &checkpointPath, const std::function<void(const Progress &)> &task)
{
    const Progress &progress = getInterruptProgress();
    const auto setSignalHandler = [&](void (*handler)(int)) {
        if (!checkpointPath.isEmpty()) {
            std::signal(SIGINT, handler);
            std::signal(SIGTERM, handler);
        }
    };
    setSignalHandler(handleInterruptSignal);
    const auto handlerGuard = qScopeGuard([&] { setSignalHandler(SIG_DFL); });
    try {
        task(progress);
    } catch (const OperationCanceled &) {
        throw Error(Tr::tr("stopped; the same command goes on from %1").arg(checkpointPath));
    }
}

} // namespace catscope::cli
