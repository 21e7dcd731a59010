#include "ui/commands/corpus_shift_monitor.h"

#include "core/linkers/combined/corpus_shift.h"
#include "core/linkers/combined/registration.h"

namespace catscope {

CorpusShiftMonitor::CorpusShiftMonitor(Session &session, QObject *parent)
    : QObject(parent), m_session(session), m_job(session.jobRunner, this)
{
    connect(&session.model, &ModelSession::modelChanged, this, &CorpusShiftMonitor::startComparison);
    connect(&session.project, &ProjectSession::documentListChanged, this, &CorpusShiftMonitor::startComparison);
}

void CorpusShiftMonitor::startComparison()
{
    constexpr std::size_t maxSampleSize = 50;
    const ModelPtr model = m_session.model.getModel();
    const std::vector<DocumentSummary> &documents = m_session.project.getDocuments();
    if (!model || documents.empty() || model->getConfig().linkerOptions.linker != combinedLinkerId) {
        m_job.cancel();
        return setWarning({});
    }
    std::vector<DocumentSummary> sample;
    for (std::size_t index = 0; index < documents.size(); index += 1 + (documents.size() - 1) / maxSampleSize)
        sample.push_back(documents[index]);
    const auto task = [model, sample](const Project &project, const Progress &progress) {
        std::vector<std::string> texts;
        for (const DocumentSummary &summary : sample) {
            progress.throwIfCanceled();
            texts.push_back(project.loadDocument(summary).text);
        }
        return differsFromTrainingCorpus(*model, texts);
    };
    m_job.start({}, m_session.project.bindProjectConnection(task), [this](bool differs) {
        setWarning(differs ? tr("These notes differ clearly from those that the model was trained on. It uses its "
                                "defaults for them, and its earlier scores do not apply.")
                           : QString());
    });
}

void CorpusShiftMonitor::setWarning(const QString &warning)
{
    if (std::exchange(m_warning, warning) != warning)
        emit warningChanged(warning, {});
}

} // namespace catscope
