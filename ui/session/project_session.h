#pragma once

#include "core/project/document_import.h"
#include "ui/session/job_runner.h"

#include <QTimer>

namespace catscope {

/// The open project, which is in memory until it is saved to a file. All edits go through this class, and views update
/// from its signals.
class ProjectSession : public QObject {
    Q_OBJECT
public:
    ProjectSession(JobRunner &jobRunner, Notifier &notifier);

    const Project &getProject() const { return *m_project; }
    const ProjectSettings &getSettings() const { return m_settings; }
    const std::vector<DocumentSummary> &getDocuments() const { return m_documents; }
    const DocumentSummary *findDocument(DocumentId id) const;
    /// Whether the model's output is hidden in the document: in blind review, or as a member of a blind sample.
    bool isDocumentBlind(DocumentId id) const;
    /// Stores the annotator's name in the open project. Other projects keep theirs.
    void setUser(const QString &user);
    /// While true, a job has exclusive use of the project and the window must not accept input.
    bool isBusy() const { return m_isBusy; }

    /// On failure these report the error and leave the current project open.
    bool openProject(const QString &path);
    void closeProject();
    /// If `copiesContent` is true, the new file is initialized with a copy of the current project.
    void createProject(const QString &path, const QString &name, bool copiesContent,
                       const std::function<void()> &onDone);

    /// Runs `change` synchronously on the calling thread. Returns false if it failed.
    bool applyEdit(const std::function<ChangeSet()> &change);
    bool changeSettings(const ProjectSettings &settings, const QString &description);
    /// Runs `change` as a job, with isBusy() true. Calls `onDone` if it succeeded.
    void editInBackground(const QString &title,
                          const std::function<ChangeSet(const Project &, const Progress &)> &change,
                          const std::function<void()> &onDone = {});
    void runImport(const QString &title, const std::function<ImportResult(const Project &, const Progress &)> &task,
                   const std::function<void(const ImportResult &)> &onDone);
    void undoOrRedo(bool isUndo);
    /// Notifies the views that the stored suggestions of `documentIds` were replaced.
    void notifySuggestions(const std::vector<DocumentId> &documentIds);

    /// Wraps `task` so that it receives its own project database connection on the thread that runs it.
    template <typename Task>
    auto bindProjectConnection(Task task) const
    {
        return [connectionInfo = m_project->getConnectionInfo(), user = m_project->getUser(), task = std::move(task)](
                   const Progress &progress) { return task(Project(connectionInfo, user), progress); };
    }

signals:
    void projectClosing(QPrivateSignal);
    /// Followed by settingsChanged().
    void projectChanged(QPrivateSignal);
    void documentListChanged(QPrivateSignal);
    void summariesChanged(QPrivateSignal);
    void aboutToEdit(QPrivateSignal);
    void edited(const catscope::ChangeSet &changeSet, QPrivateSignal);
    void suggestionsUpdated(const std::vector<catscope::DocumentId> &documentIds, QPrivateSignal);
    void settingsChanged(QPrivateSignal);
    /// Emitted after settingsChanged(). Views discard what they derived from the suggestions.
    void blindModeChanged(QPrivateSignal);
    void busyChanged(bool isBusy, QPrivateSignal);

private:
    void setProject(std::unique_ptr<Project> project);
    void notifyChanges(const ChangeSet &changeSet);
    void refreshSummaries(const std::set<DocumentId> &documentIds);
    void startBackup();
    void setBusy(bool isBusy);
    JobRunner::Job createBlockingJob(const QString &title);

    JobRunner &m_jobRunner;
    Notifier &m_notifier;
    std::unique_ptr<Project> m_project;
    ProjectSettings m_settings;
    std::vector<DocumentSummary> m_documents;
    std::set<DocumentId> m_blindDocumentIds;
    QTimer m_backupTimer;
    bool m_isBusy = false;
};

} // namespace catscope
