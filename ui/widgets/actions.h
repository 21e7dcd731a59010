#pragma once

#include <QAction>

#include <functional>

namespace catscope {

/// Creates an action whose tooltip includes its first shortcut. Tests look it up by `objectName`.
QAction *createAction(QObject *owner, const QString &objectName, const QString &text,
                      const QList<QKeySequence> &shortcuts, const std::function<void()> &handler,
                      const QString &iconName = {});

} // namespace catscope
