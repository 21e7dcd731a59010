#include "ui/commands/project_commands.h"

#include "core/project/recovery.h"
#include "ui/commands/new_project_dialog.h"
#include "ui/commands/recent_paths.h"
#include "ui/commands/recovery_dialog.h"
#include "ui/session/review_session.h"
#include "ui/widgets/prompts.h"

#include <QSettings>

namespace catscope {

ProjectCommands::ProjectCommands(Session &session, PackCommands &packCommands, DocumentCommands &documentCommands,
                                 QWidget *window)
    : m_session(session), m_packCommands(packCommands), m_documentCommands(documentCommands), m_window(window)
{
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        const Project &project = m_session.project.getProject();
        QSettings().setValue("lastProject", project.getPath()); // Stored immediately so that it survives a crash.
        if (!project.isInMemory())
            addRecentPath(project.getPath());
    });
    connect(&session.notifier, &Notifier::projectDamaged, this, &ProjectCommands::offerRecovery);
}

bool ProjectCommands::openProject(const QString &path)
{
    m_requestedPath = path;
    return m_packCommands.confirmClose() && m_session.project.openProject(path);
}

bool ProjectCommands::openLastProject()
{
    const QString path = QSettings().value("lastProject").toString();
    return QFileInfo::exists(path) && openProject(path);
}

bool ProjectCommands::closeProject()
{
    if (!m_packCommands.confirmClose())
        return false;
    m_session.project.closeProject();
    return true;
}

void ProjectCommands::createProject()
{
    NewProjectDialog dialog(m_session, NewProjectDialog::FromFiles, m_window);
    if (dialog.exec() != QDialog::Accepted || !m_packCommands.confirmClose())
        return;
    const NewProjectRequest request = dialog.getRequest();
    m_documentCommands.promptForColumns(
        request.documentPaths, true, [this, request](const QList<ImportSource> &sources) {
            m_session.project.createProject(request.path, request.name, false, [=, this] {
                m_session.project.setUser(request.user);
                m_session.review->setPurpose(request.purpose);
                m_packCommands.openPack(request.packPath);
                if (!sources.isEmpty())
                    m_documentCommands.startImport(sources);
            });
        });
}

void ProjectCommands::ensureProject(const std::function<void()> &continuation)
{
    if (!m_session.project.getProject().isInMemory())
        return continuation();
    if (!m_packCommands.confirmCancelSave())
        return;
    NewProjectDialog dialog(m_session, NewProjectDialog::FromCurrentSession, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const NewProjectRequest request = dialog.getRequest();
    m_session.project.createProject(request.path, request.name, true, [this, request, continuation] {
        m_session.project.setUser(request.user);
        m_session.review->setPurpose(request.purpose);
        continuation();
    });
}

void ProjectCommands::offerRecovery(const QString &path, const QString &message)
{
    // Another project, such as a second annotator's, is only being read.
    if (QFileInfo(path) != QFileInfo(m_session.project.getProject().getPath()) &&
        QFileInfo(path) != QFileInfo(m_requestedPath))
        return m_session.notifier.reportError(message);
    if (std::exchange(m_isRecoveryOffered, true))
        return;
    auto *dialog = new RecoveryDialog(message, listBackups(path), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::finished, this, [this] { m_isRecoveryOffered = false; });
    connect(dialog, &QDialog::accepted, this, [this, path, dialog] { startRecovery(path, dialog->getBackupPath()); });
    dialog->open();
}

void ProjectCommands::startRecovery(const QString &path, const QString &backupPath)
{
    if (!closeProject())
        return;
    const auto task = [path, backupPath](const Progress &progress) {
        if (backupPath.isEmpty())
            return recoverReadableRows(path, progress).formatSummary();
        restoreBackup(path, backupPath, progress);
        return QString();
    };
    m_session.jobRunner.start({tr("Recovering the project"), this}, task, [this, path](const QString &lossSummary) {
        if (!openProject(path))
            return;
        if (lossSummary.isEmpty())
            m_session.notifier.postStatus(tr("Restored the backup."));
        else
            showWarnings(m_window, tr("Recovered the readable part of the project."), {lossSummary});
    });
}

} // namespace catscope
