#pragma once

#include <QObject>

#include <functional>

namespace catscope {

/// Delivers status messages and error messages to the window.
class Notifier : public QObject {
    Q_OBJECT
public:
    void postStatus(const QString &message) { emit statusMessagePosted(message, {}); }
    /// Ignores an empty `message`, which stands for a cancelled job.
    void reportError(const QString &message);
    /// Emits projectDamaged() for a ProjectDamagedError, and failed() for any other exception.
    void reportException(const std::exception &error);
    /// Runs `task`. If it throws, reports the error and returns false. An exception must not propagate through Qt's
    /// event loop, so every slot that reads the project calls this.
    bool runReportingErrors(const std::function<void()> &task);

signals:
    void statusMessagePosted(const QString &message, QPrivateSignal);
    void failed(const QString &message, QPrivateSignal);
    void projectDamaged(const QString &path, const QString &message, QPrivateSignal);
};

} // namespace catscope
