#include "ui/window/status_bar.h"

#include <QProgressBar>

namespace catscope {

StatusBar::StatusBar(Session &session) : m_session(session), m_progressBar(new QProgressBar)
{
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    m_progressBar->setRange(0, 1000);
    m_progressBar->setTextVisible(false);
    m_progressBar->setFixedWidth(110);
    m_progressBar->setAccessibleName(tr("Progress"));
    QPushButton *cancelButton = createButton(tr("Cancel"), "cancelJob", this, [this] {
        if (const JobRunner::Job *job = m_session.jobRunner.getNewestJob())
            job->progress.cancel();
        updateJobProgress();
    });
    cancelButton->setStyleSheet("padding: 1px 8px");
    m_jobPanel = createPanel(createHBox({m_jobTitle, m_progressBar, cancelButton}));
    m_jobPanel->hide();
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_state->setMinimumHeight(cancelButton->sizeHint().height());
    addWidget(m_message, 1);
    addPermanentWidget(m_jobPanel);
    addPermanentWidget(m_state);

    // The first update is delayed by one interval so that short jobs do not cause flicker.
    m_jobTimer.setInterval(100);
    connect(&m_jobTimer, &QTimer::timeout, this, &StatusBar::updateJobProgress);
    connect(&session.jobRunner, &JobRunner::changed, this, [this] {
        if (!m_jobTimer.isActive())
            m_jobTimer.start();
    });
    m_messageTimer.setSingleShot(true);
    connect(&m_messageTimer, &QTimer::timeout, m_message, &QLabel::clear);
    connect(&session.notifier, &Notifier::statusMessagePosted, this, [this](const QString &message) {
        m_message->setText(message);
        m_message->setToolTip(formatPlainToolTip(message));
        m_messageTimer.start(10000);
    });
    connect(&session.project, &ProjectSession::aboutToEdit, m_message, &QLabel::clear);
    for (const auto signal :
         {&ProjectSession::summariesChanged, &ProjectSession::documentListChanged, &ProjectSession::settingsChanged})
        connect(&session.project, signal, this, &StatusBar::updateState);
    connect(&session.model, &ModelSession::modelChanged, this, &StatusBar::updateState);
    updateState();
}

void StatusBar::updateState()
{
    QStringList parts;
    if (const ModelPtr &model = m_session.model.getModel()) {
        parts = {fontMetrics().elidedText(model->getTitle(), Qt::ElideMiddle, 200) + ' ' + model->getVersion().left(8),
                 tr("%1 linker").arg(getLinkerName(model->getConfig().linkerOptions.linker))};
    } else {
        parts = {tr("No model")};
    }
    qint64 decidedCount = 0;
    qint64 pendingCount = 0;
    for (const DocumentSummary &document : m_session.project.getDocuments()) {
        decidedCount += document.decidedCount;
        pendingCount += document.openCount;
    }
    if (!m_session.project.getDocuments().empty())
        parts.append(m_session.project.getSettings().isBlind
                         ? tr("blind, %L1 marked").arg(decidedCount)
                         : tr("%L1 of %L2 reviewed").arg(decidedCount).arg(decidedCount + pendingCount));
    const Project &project = m_session.project.getProject();
    parts.append(
        project.isInMemory()
            ? tr("no project")
            : tr("saved  ·  annotator: %1").arg(fontMetrics().elidedText(project.getUser(), Qt::ElideRight, 160)));
    m_state->setText(parts.join("  ·  "));
}

void StatusBar::updateJobProgress()
{
    const JobRunner::Job *job = m_session.jobRunner.getNewestJob();
    m_jobPanel->setVisible(job != nullptr);
    if (!job)
        return m_jobTimer.stop();
    m_jobTitle->setText(job->title);
    m_progressBar->setValue(int(job->progress.getFraction() * 1000));
}

} // namespace catscope
