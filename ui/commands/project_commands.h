#pragma once

#include "ui/commands/document_commands.h"
#include "ui/commands/pack_commands.h"

namespace catscope {

/// Creates, opens, closes and recovers project files.
class ProjectCommands : public QObject {
    Q_OBJECT
public:
    ProjectCommands(Session &session, PackCommands &packCommands, DocumentCommands &documentCommands, QWidget *window);

    void createProject();
    /// These return false if the user cancels or the operation fails.
    bool openProject(const QString &path);
    bool openLastProject();
    bool closeProject();
    /// Calls `continuation` once the project is backed by a file, prompting the user to create one if it is in memory.
    void ensureProject(const std::function<void()> &continuation);

private:
    void offerRecovery(const QString &path, const QString &message);
    void startRecovery(const QString &path, const QString &backupPath);

    Session &m_session;
    PackCommands &m_packCommands;
    DocumentCommands &m_documentCommands;
    QWidget *m_window;
    QString m_requestedPath; ///< The argument of the last openProject() call.
    bool m_isRecoveryOffered = false;
};

} // namespace catscope
