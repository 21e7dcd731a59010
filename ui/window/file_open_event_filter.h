#pragma once

#include <QObject>
#include <QStringList>

namespace catscope {

class FileCommands;
struct Session;

/// Handles QFileOpenEvent, which macOS sends once per file instead of passing command-line arguments.
class FileOpenEventFilter : public QObject {
public:
    FileOpenEventFilter(Session &session, FileCommands &fileCommands);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void openPathsWhenIdle();

    Session &m_session;
    FileCommands &m_fileCommands;
    QStringList m_pendingPaths;
};

} // namespace catscope
