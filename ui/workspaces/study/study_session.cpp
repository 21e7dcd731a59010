#include "ui/workspaces/study/study_session.h"

#include "ui/commands/file_commands.h"

#include <algorithm>

namespace catscope {

StudySession::StudySession(Session &session, FileCommands &fileCommands)
    : m_session(session), m_fileCommands(fileCommands)
{
    connect(&session.project, &ProjectSession::projectClosing, this, [this] { m_isLinking = false; });
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        m_overview = std::make_shared<const StudyOverview>();
        m_sampleName.clear();
        reload();
    });
    connect(&session.project, &ProjectSession::edited, this, &StudySession::reload);
    connect(&session.project, &ProjectSession::documentListChanged, this, &StudySession::expectLinking);
    connect(&session.model, &ModelSession::modelChanged, this, [this] {
        expectLinking();
        reload();
    });
    connect(&session.model, &ModelSession::suggestionJobFinished, this, &StudySession::finishLinking);
    connect(&session.jobRunner, &JobRunner::changed, this, [this] {
        if (!m_session.jobRunner.getNewestJob()) // The linking job was cancelled or has failed.
            finishLinking();
    });
}

void StudySession::expectLinking()
{
    m_isLinking = m_session.model.getModel() && !m_session.project.getDocuments().empty();
}

void StudySession::finishLinking()
{
    if (std::exchange(m_isLinking, false))
        reload();
}

const Validation *StudySession::getValidation() const
{
    const Validation *validation = m_overview->findValidation(m_sampleName);
    return validation || m_overview->validations.empty() ? validation : &m_overview->validations.back();
}

void StudySession::selectSample(const QString &name)
{
    m_sampleName = name;
    emit changed({});
}

bool StudySession::isCellHidden(std::size_t patientIndex, qsizetype setIndex) const
{
    const PatientCell &cell = m_overview->table.rows[patientIndex].cells[std::size_t(setIndex)];
    const StudyData &data = *m_overview->data;
    return (cell.basis == CellBasis::Disputed || (!cell.answer && !cell.isReviewed)) &&
           std::ranges::any_of(data.patients[patientIndex].documentIndices, [&](std::size_t index) {
               return m_session.project.isDocumentBlind(data.documents[index].summary.id);
           });
}

void StudySession::ensureProject(const std::function<void()> &continuation) const
{
    m_fileCommands.projectCommands.ensureProject(continuation);
}

void StudySession::changeDefinition(const std::function<void(StudyDefinition &)> &change)
{
    const bool isStored = m_session.project.applyEdit([&] {
        const Project &project = m_session.project.getProject();
        StudyDefinition definition = loadStudyDefinition(project);
        change(definition);
        return saveStudyDefinition(project, std::move(definition), m_session.model.getModel().get());
    });
    if (!isStored)
        emit changed({}); // Resets the controls to the stored definition.
}

void StudySession::drawSample(const SampleOptions &options)
{
    const auto change = [options, loadData = createDataLoader()](const Project &project, const Progress &progress) {
        const StudyData data = loadData(project, progress);
        return saveSample(project, data, planSample(project, data, options));
    };
    m_session.project.editInBackground(tr("Drawing the sample"), change,
                                       [this, name = options.name] { selectSample(name); });
}

std::function<StudyData(const Project &, const Progress &)> StudySession::createDataLoader() const
{
    return [model = m_session.model.getModel(), previousData = m_overview->data](const Project &project,
                                                                                 const Progress &progress) {
        const StudyDefinition definition = loadStudyDefinition(project);
        return loadStudyData(project, definition, definition.conceptSets.isEmpty() ? nullptr : model,
                             previousData.get(), progress);
    };
}

void StudySession::openPatient(const PatientKey &patient) const
{
    if (const std::vector<DocumentId> documentIds = m_overview->data->listDocumentIds({patient}); !documentIds.empty())
        m_session.navigator.showLocation({documentIds.front(), {}});
}

void StudySession::setActive(bool isActive)
{
    m_isActive = isActive;
    if (isActive && m_loadState != LoadState::Current)
        reload();
}

void StudySession::reload()
{
    m_loadProgress.cancel();
    m_loadProgress = {};
    m_loadState = LoadState::Loading;
    if (!m_isActive)
        return;
    const bool isReadable = m_session.notifier.runReportingErrors([this] {
        m_definition = loadStudyDefinition(m_session.project.getProject());
        m_ownAssignment = findOwnAssignment(m_session.project.getProject());
    });
    const bool waitsForModel = (m_isLinking || m_session.model.isLoadingModel()) && !m_definition.conceptSets.isEmpty();
    if (!isReadable)
        m_loadState = LoadState::Aborted;
    else if (!waitsForModel && !m_ownAssignment)
        startLoading();
    emit changed({});
}

void StudySession::startLoading()
{
    JobRunner::Job job{tr("Updating the study"), this};
    m_loadProgress = job.progress;
    job.onAborted = [this, progress = job.progress](const QString &errorMessage) {
        if (!m_loadProgress.isSameJob(progress))
            return;
        m_loadState = LoadState::Aborted;
        emit changed({});
        m_session.notifier.reportError(errorMessage);
    };
    const auto task = [loadData = createDataLoader()](const Project &project, const Progress &progress) {
        return std::make_shared<const StudyOverview>(loadStudyOverview(
            project, loadData(project, progress.createSubrange(0, 0.8)), progress.createSubrange(0.8, 1)));
    };
    m_session.jobRunner.start(job, m_session.project.bindProjectConnection(task),
                              [this, progress = job.progress](const std::shared_ptr<const StudyOverview> &overview) {
                                  if (!m_loadProgress.isSameJob(progress))
                                      return;
                                  m_overview = overview;
                                  m_loadState = LoadState::Current;
                                  emit changed({});
                              });
}

} // namespace catscope
