#pragma once

#include "ui/session/session.h"

namespace catscope {

/// Compares a sample of the project's documents with the model's training corpus whenever either changes.
class CorpusShiftMonitor : public QObject {
    Q_OBJECT
public:
    CorpusShiftMonitor(Session &session, QObject *parent);

signals:
    /// `warning` is empty unless the documents differ clearly from the training corpus.
    void warningChanged(const QString &warning, QPrivateSignal);

private:
    void startComparison();
    void setWarning(const QString &warning);

    Session &m_session;
    LatestJob m_job;
    QString m_warning;
};

} // namespace catscope
