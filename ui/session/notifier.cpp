#include "ui/session/notifier.h"

#include "core/project/database.h"

namespace catscope {

void Notifier::reportError(const QString &message)
{
    if (!message.isEmpty())
        emit failed(message, {});
}

void Notifier::reportException(const std::exception &error)
{
    if (const auto *damage = dynamic_cast<const ProjectDamagedError *>(&error))
        emit projectDamaged(damage->getPath(), damage->getMessage(), {});
    else
        reportError(formatException(error));
}

bool Notifier::runReportingErrors(const std::function<void()> &task)
{
    try {
        task();
        return true;
    } catch (const std::exception &error) {
        reportException(error);
        return false;
    }
}

} // namespace catscope
