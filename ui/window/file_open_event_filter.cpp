#include "ui/window/file_open_event_filter.h"

#include "ui/commands/file_commands.h"
#include "ui/session/session.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QTimer>

namespace catscope {

FileOpenEventFilter::FileOpenEventFilter(Session &session, FileCommands &fileCommands)
    : QObject(&fileCommands), m_session(session), m_fileCommands(fileCommands)
{
    qApp->installEventFilter(this);
}

bool FileOpenEventFilter::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *openEvent = event->type() == QEvent::FileOpen ? dynamic_cast<QFileOpenEvent *>(event) : nullptr;
    if (!openEvent)
        return false;
    m_pendingPaths.append(openEvent->file());
    if (m_pendingPaths.size() == 1)
        QTimer::singleShot(0, this, &FileOpenEventFilter::openPathsWhenIdle);
    return true;
}

void FileOpenEventFilter::openPathsWhenIdle()
{
    constexpr int retryIntervalMs = 100;
    if (m_session.project.isBusy() || QApplication::activeModalWidget())
        QTimer::singleShot(retryIntervalMs, this, &FileOpenEventFilter::openPathsWhenIdle);
    else
        m_fileCommands.openPaths(std::exchange(m_pendingPaths, {}));
}

} // namespace catscope
