#include "ui/session/model_session.h"

#include "core/pack/pack_reader.h"
#include "core/project/versions.h"

#include <QFileInfo>

namespace catscope {

ModelSession::ModelSession(ProjectSession &projectSession, JobRunner &jobRunner, Notifier &notifier)
    : m_projectSession(projectSession), m_jobRunner(jobRunner), m_notifier(notifier)
{
    connect(&projectSession, &ProjectSession::projectChanged, this, &ModelSession::resetProjectState);
    connect(&projectSession, &ProjectSession::settingsChanged, this, &ModelSession::applySettings);
    connect(&projectSession, &ProjectSession::edited, this, [this](const ChangeSet &changeSet) {
        // A reopened document may have suggestions from an older model version.
        if (changeSet.isDocumentListChanged || changeSet.documentIds.size() > 1)
            startSuggestionJob();
    });
    applySettings();
}

void ModelSession::resetProjectState()
{
    m_appliedSettings.reset();
    m_modelChangeQueue.clear();
    m_isChangingModel = false;
    m_suggester.reset();
}

void ModelSession::applySettings()
{
    const ProjectSettings &settings = m_projectSession.getSettings();
    const auto previousSettings = std::exchange(m_appliedSettings, settings);
    if (!previousSettings || settings.model != previousSettings->model)
        loadModel();
    else if (settings.filter != previousSettings->filter && !m_isLoadingModel)
        setModel(m_model);
}

QString ModelSession::getConceptName(const QString &cui) const
{
    return catscope::getConceptName(m_model.get(), cui);
}

void ModelSession::openPack(const QString &path, const PackOptions &options)
{
    m_loadingProgress.cancel();
    m_isLoadingModel = true;
    emit modelChanged({});
    JobRunner::Job job{tr("Opening %1").arg(QFileInfo(path).fileName()), this};
    job.onAborted = [this, progress = job.progress](const QString &errorMessage) {
        if (m_loadingProgress.isSameJob(progress))
            loadModel();
        m_notifier.reportError(errorMessage);
    };
    m_loadingProgress = m_jobRunner.start(
        job, [path, options](const Progress &progress) { return readPack(path, options, progress); },
        [this, path, options, progress = job.progress](const ModelPtr &pack) {
            if (!m_loadingProgress.isSameJob(progress))
                return;
            if (const auto unsupportedComponents = pack->getConfig().getAllUnsupportedComponents();
                !unsupportedComponents.empty() && !pack->getConfig().isApproximate()) {
                loadModel();
                emit packIncomplete(path, options, unsupportedComponents.front(), {});
                return;
            }
            // A pack with the same fingerprint at another path keeps the model versions derived from it.
            const bool hasMoved = pack->getSource().fingerprint == m_projectSession.getSettings().model.fingerprint;
            const ModelReference previousReference = m_projectSession.getSettings().model;
            m_pack = pack;
            m_projectSession.applyEdit([&] {
                return setProjectPack(m_projectSession.getProject(), *pack,
                                      hasMoved ? previousReference.version : pack->getVersion(),
                                      tr("Opened the pack %1").arg(pack->getTitle()));
            });
            if (m_projectSession.getSettings().model == previousReference)
                loadModel();
        });
}

void ModelSession::loadModel()
{
    m_loadingProgress.cancel();
    m_loadingProgress = {};
    m_modelError.clear();
    const ModelReference requestedModel = m_projectSession.getSettings().model;
    const QString path = findPackPath(m_projectSession.getProject(), requestedModel);
    if (m_pack && (m_pack->getSource().fingerprint != requestedModel.fingerprint || m_pack->getSource().path != path ||
                   m_pack->getSource().options != requestedModel.options))
        m_pack.reset();
    if (!requestedModel.path.isEmpty() && path.isEmpty())
        m_modelError = tr("The model pack is no longer at %1.").arg(requestedModel.path);
    if (path.isEmpty())
        return setModel(nullptr);
    for (const ModelPtr &cachedModel : {m_pendingVersion, m_model, m_pack}) {
        if (m_pack && cachedModel && cachedModel->getVersion() == requestedModel.version &&
            &cachedModel->getTables() == &m_pack->getTables())
            return setModel(cachedModel);
    }

    if (!m_pack)
        setModel(nullptr);
    m_isLoadingModel = true;
    emit modelChanged({});
    const auto loadTask = [path, requestedModel, cachedPack = m_pack](const Project &project,
                                                                      const Progress &progress) {
        const ModelPtr pack = cachedPack ? cachedPack : readPack(path, requestedModel.options, progress);
        withErrorContext(path, [&] { resolveLinkerOptions(pack->getConfig()); });
        if (pack->getSource().fingerprint != requestedModel.fingerprint)
            throw Error(tr("%1 is not the same pack that this project has used.").arg(path));
        return std::pair(pack, loadVersion(project, pack, requestedModel.version));
    };
    JobRunner::Job job{tr("Opening %1").arg(QFileInfo(path).fileName()), this};
    job.onAborted = [this, progress = job.progress](const QString &errorMessage) {
        if (m_loadingProgress.isSameJob(progress)) {
            m_modelError = errorMessage.isEmpty() ? tr("The model pack was not opened.") : errorMessage;
            setModel(nullptr);
        }
    };
    m_loadingProgress =
        m_jobRunner.start(job, m_projectSession.bindProjectConnection(loadTask),
                          [this, progress = job.progress](const std::pair<ModelPtr, ModelPtr> &packAndModel) {
                              if (m_loadingProgress.isSameJob(progress)) {
                                  m_pack = packAndModel.first;
                                  setModel(packAndModel.second);
                              }
                          });
}

void ModelSession::setModel(const ModelPtr &model)
{
    // Queued changes refer to concept and type ids of the previous pack.
    if (m_model && (!model || &m_model->getTables() != &model->getTables()))
        m_modelChangeQueue.clear();
    m_model = model;
    m_isLoadingModel = false;
    m_suggester =
        model ? std::make_shared<const SuggestionGenerator>(model, m_projectSession.getSettings().filter) : nullptr;
    m_indexingJob.cancel();
    if (m_conceptSearch && (!model || &m_conceptSearch->getModel().getTables() != &model->getTables()))
        m_conceptSearch.reset();
    if (model) {
        const auto indexTask = [model, previousSearch = m_conceptSearch](const Progress &progress) {
            return std::make_shared<const ConceptSearch>(model, previousSearch.get(), progress);
        };
        m_indexingJob.start({}, indexTask, [this](const std::shared_ptr<const ConceptSearch> &conceptSearch) {
            m_conceptSearch = conceptSearch;
            emit conceptSearchChanged({});
        });
    }
    emit modelChanged({});
    startSuggestionJob();
    startNextModelChange();
}

void ModelSession::startSuggestionJob()
{
    m_suggestionJob.cancel();
    if (!m_suggester || m_projectSession.getDocuments().empty())
        return;
    const auto suggestionTask = [this, suggester = m_suggester,
                                 databaseMutex = m_projectSession.getProject().getConnectionInfo().mutex](
                                    const Project &project, const Progress &progress) {
        suggester->refreshAll(
            project,
            [&](const std::vector<DocumentId> &documentIds) {
                // Pass only the ids to the GUI thread: a decision may change the counts before the queued call runs.
                QMetaObject::invokeMethod(
                    this,
                    [this, databaseMutex, documentIds] {
                        if (databaseMutex == m_projectSession.getProject().getConnectionInfo().mutex)
                            m_projectSession.notifySuggestions(documentIds);
                    },
                    Qt::QueuedConnection);
            },
            progress);
        return true;
    };
    m_suggestionJob.start(tr("Linking notes"), m_projectSession.bindProjectConnection(suggestionTask),
                          [this](bool) { emit suggestionJobFinished({}); });
}

void ModelSession::changeModel(const QString &title, const ModelChange &change, const std::function<void()> &onDone)
{
    const auto factory = [change](const ModelPtr &baseModel, const Progress &progress) {
        ModelEditor editor(*baseModel);
        const QString summary = change(editor, progress);
        return summary.isEmpty() ? nullptr : editor.commit(summary);
    };
    createVersion(title, factory, onDone);
}

void ModelSession::createVersion(const QString &title, const VersionFactory &factory,
                                 const std::function<void()> &onDone)
{
    m_modelChangeQueue.emplace_back([=, this] {
        const auto task = [baseModel = m_model, factory](const Progress &progress) {
            return factory(baseModel, progress);
        };
        const auto finishChange = [this](const QString &errorMessage) {
            m_notifier.reportError(errorMessage);
            m_isChangingModel = false;
            startNextModelChange();
        };
        m_jobRunner.start(
            {title, this, finishChange}, task,
            [this, baseModel = m_model, onDone, finishChange](const ModelPtr &version) {
                if (baseModel != m_model || m_isLoadingModel)
                    return finishChange(
                        tr("The model changed in the meantime, so this edit was not made. Please repeat it."));
                if ((!version || commitVersion(version)) && onDone)
                    m_notifier.runReportingErrors(onDone);
                finishChange({});
            });
    });
    startNextModelChange();
}

void ModelSession::applyLinkerOptions(const LinkerOptions &options)
{
    changeModel(tr("Changing the model"), [options](ModelEditor &editor, const Progress &) {
        editor.setLinkerOptions(options);
        return (options.linker == twoStepLinkerId
                    ? tr("Set the two-step linker: midpoint %L1, sharpness %L2, threshold %L3")
                          .arg(options.midpoint)
                          .arg(options.sharpness)
                    : tr("Set the %1 linker: threshold %L2").arg(getLinkerName(options.linker)))
            .arg(options.getActiveThreshold());
    });
}

void ModelSession::startNextModelChange()
{
    if (m_isChangingModel || m_isLoadingModel || m_modelChangeQueue.empty())
        return;
    if (!m_model)
        return m_modelChangeQueue.clear();
    m_isChangingModel = true;
    const auto startChange = std::move(m_modelChangeQueue.front());
    m_modelChangeQueue.pop_front();
    startChange();
}

bool ModelSession::commitVersion(const ModelPtr &version)
{
    m_pendingVersion = version;
    const bool isCommitted = m_projectSession.applyEdit(
        [&] { return commitModelVersion(m_projectSession.getProject(), *version, *m_model); });
    m_pendingVersion.reset();
    if (isCommitted)
        m_notifier.postStatus(version->getDelta().log.last());
    return isCommitted;
}

void ModelSession::restoreModelVersion(const QString &version)
{
    m_projectSession.applyEdit([&] {
        return setProjectPack(m_projectSession.getProject(), *m_pack, version,
                              tr("Returned to model version %1").arg(version.left(8)));
    });
}

} // namespace catscope
