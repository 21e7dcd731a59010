#include "ui/session/project_session.h"

#include "core/project/backups.h"
#include "core/project/sample_store.h"

#include <QDir>

namespace catscope {

ProjectSession::ProjectSession(JobRunner &jobRunner, Notifier &notifier) : m_jobRunner(jobRunner), m_notifier(notifier)
{
    m_backupTimer.setInterval(std::chrono::minutes(10));
    connect(&m_backupTimer, &QTimer::timeout, this, &ProjectSession::startBackup);
    setProject(Project::createInMemory());
}

const DocumentSummary *ProjectSession::findDocument(DocumentId id) const
{
    const auto iterator = std::ranges::lower_bound(m_documents, id, {}, &DocumentSummary::id);
    return iterator != m_documents.end() && iterator->id == id ? &*iterator : nullptr;
}

bool ProjectSession::isDocumentBlind(DocumentId id) const
{
    return m_settings.isBlind || m_blindDocumentIds.contains(id);
}

void ProjectSession::setUser(const QString &user)
{
    if (user != m_project->getUser() && m_notifier.runReportingErrors([&] { m_project->setUser(user); }))
        emit settingsChanged({});
}

void ProjectSession::setProject(std::unique_ptr<Project> project)
{
    if (project->getUser().isEmpty())
        project->setUser(qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")));
    std::vector<DocumentSummary> documents = project->loadDocumentSummaries();
    ProjectSettings settings = project->loadSettings();
    std::set<DocumentId> blindDocumentIds = loadBlindDocumentIds(*project);
    emit projectClosing({});
    m_jobRunner.cancelAllAndWait();
    setBusy(false);
    m_project = std::move(project);
    m_documents = std::move(documents);
    m_settings = std::move(settings);
    m_blindDocumentIds = std::move(blindDocumentIds);
    emit projectChanged({});
    emit settingsChanged({});
    m_backupTimer.start();
    startBackup();
}

void ProjectSession::startBackup()
{
    if (m_project->isInMemory())
        return;
    const auto task = [](const Project &project, const Progress &progress) {
        updateBackups(project, progress);
        return true;
    };
    // The project itself is intact, so no dialog interrupts the review.
    const auto onAborted = [this](const QString &errorMessage) {
        if (!errorMessage.isEmpty())
            m_notifier.postStatus(tr("No backup was made: %1").arg(errorMessage));
    };
    m_jobRunner.start({{}, this, onAborted}, bindProjectConnection(task), [](bool) {});
}

bool ProjectSession::openProject(const QString &path)
{
    return applyEdit([&] {
        if (m_project->isInMemory() || QFileInfo(path) != QFileInfo(m_project->getPath()))
            setProject(Project::open(path));
        return ChangeSet();
    });
}

void ProjectSession::closeProject()
{
    m_notifier.runReportingErrors([this] { setProject(Project::createInMemory()); });
}

void ProjectSession::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    emit busyChanged(isBusy, {});
}

JobRunner::Job ProjectSession::createBlockingJob(const QString &title)
{
    setBusy(true);
    return {title, this, [this](const QString &errorMessage) {
                setBusy(false);
                m_notifier.reportError(errorMessage);
            }};
}

void ProjectSession::createProject(const QString &path, const QString &name, bool copiesContent,
                                   const std::function<void()> &onDone)
{
    emit projectClosing({});
    const auto createTask = [path, copiesContent,
                             sourceConnectionInfo = m_project->getConnectionInfo()](const Progress &) {
        Project::create(path, copiesContent ? &sourceConnectionInfo : nullptr);
        return true;
    };
    m_jobRunner.start(createBlockingJob(tr("Starting the project")), createTask, [=, this](bool) {
        setBusy(false);
        if (!openProject(path))
            return;
        ProjectSettings settings = m_settings;
        settings.name = name;
        if (!settings.model.path.isEmpty())
            settings.model.relativePath = QFileInfo(path).dir().relativeFilePath(settings.model.path);
        if (changeSettings(settings, tr("Started the project")))
            onDone();
    });
}

void ProjectSession::runImport(const QString &title,
                               const std::function<ImportResult(const Project &, const Progress &)> &task,
                               const std::function<void(const ImportResult &)> &onDone)
{
    m_jobRunner.start(createBlockingJob(title), bindProjectConnection(task),
                      [this, onDone](const ImportResult &report) {
                          setBusy(false);
                          if (applyEdit([&] { return report.changes; }))
                              onDone(report);
                      });
}

bool ProjectSession::applyEdit(const std::function<ChangeSet()> &change)
{
    emit aboutToEdit({});
    return m_notifier.runReportingErrors([&] { notifyChanges(change()); });
}

bool ProjectSession::changeSettings(const ProjectSettings &settings, const QString &description)
{
    return applyEdit([&] {
        return Edit::run(*m_project, description, {}, [&](Edit &transaction) { transaction.putSettings(settings); });
    });
}

void ProjectSession::editInBackground(const QString &title,
                                      const std::function<ChangeSet(const Project &, const Progress &)> &change,
                                      const std::function<void()> &onDone)
{
    m_jobRunner.start(createBlockingJob(title), bindProjectConnection(change), [this, onDone](ChangeSet changeSet) {
        setBusy(false);
        if (applyEdit([&] { return std::move(changeSet); }) && onDone)
            onDone();
    });
}

void ProjectSession::undoOrRedo(bool isUndo)
{
    constexpr int backgroundRowThreshold = 300;
    m_notifier.runReportingErrors([&] {
        const auto action = isUndo ? findNextUndo(*m_project) : findNextRedo(*m_project);
        if (!action)
            return;
        const auto replayAction = [isUndo](const Project &project, const Progress &) {
            return isUndo ? undo(project) : redo(project);
        };
        const auto postStatus = [this,
                                 message = (isUndo ? tr("Undone: %1") : tr("Redone: %1")).arg(action->description)] {
            m_notifier.postStatus(message);
        };
        if (countChangedRows(*m_project, *action) >= backgroundRowThreshold)
            editInBackground(isUndo ? tr("Undoing") : tr("Redoing"), replayAction, postStatus);
        else if (applyEdit([&] { return replayAction(*m_project, {}); }))
            postStatus();
    });
}

void ProjectSession::notifySuggestions(const std::vector<DocumentId> &documentIds)
{
    m_notifier.runReportingErrors([&] {
        refreshSummaries({documentIds.begin(), documentIds.end()});
        emit suggestionsUpdated(documentIds, {});
    });
}

void ProjectSession::notifyChanges(const ChangeSet &changeSet)
{
    constexpr std::size_t fullReloadThreshold = 2000;
    if (changeSet.isDocumentListChanged || changeSet.documentIds.size() > fullReloadThreshold) {
        m_documents = m_project->loadDocumentSummaries();
        emit documentListChanged({});
    } else if (!changeSet.documentIds.empty()) {
        refreshSummaries(changeSet.documentIds);
    }
    if (changeSet.isSettingsChanged || changeSet.isDocumentListChanged) { // An import can extend a blind sample.
        const bool wasBlind = std::exchange(m_settings, m_project->loadSettings()).isBlind;
        const auto previousBlindIds = std::exchange(m_blindDocumentIds, loadBlindDocumentIds(*m_project));
        emit settingsChanged({});
        if (wasBlind != m_settings.isBlind || previousBlindIds != m_blindDocumentIds)
            emit blindModeChanged({});
    }
    emit edited(changeSet, {});
}

void ProjectSession::refreshSummaries(const std::set<DocumentId> &documentIds)
{
    for (const DocumentId id : documentIds) {
        if (const DocumentSummary *summary = findDocument(id))
            m_documents[std::size_t(summary - m_documents.data())] =
                m_project->findDocumentSummary(id).value_or(*summary);
    }
    emit summariesChanged({});
}

} // namespace catscope
