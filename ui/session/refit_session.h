#pragma once

#include "ui/session/session.h"

namespace catscope {

/// In a project that learns as it goes, trains the model in the background when enough decisions have been added, or
/// when a finished document has changed.
class RefitSession : public QObject {
    Q_OBJECT
public:
    explicit RefitSession(Session &session);

    bool isRunning() const { return m_isRunning; }
    /// Whether the current model is the result of a refit since the project was opened.
    bool canRollBack() const;
    /// Returns to the model version from before that refit, as an undoable action. Decisions do not change.
    void rollBack();

signals:
    void changed(QPrivateSignal);

private:
    void startIfDue(const ChangeSet &changeSet);
    void startRefitJob();
    void finishRefitJob();

    Session &m_session;
    bool m_isRunning = false;
    bool m_isRerunRequested = false;
    QHash<QString, QString> m_baseVersionByRefitVersion;
};

} // namespace catscope
