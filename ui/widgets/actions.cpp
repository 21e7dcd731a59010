#include "ui/widgets/actions.h"

#include "ui/widgets/theme.h"

namespace catscope {

QAction *createAction(QObject *owner, const QString &objectName, const QString &text,
                      const QList<QKeySequence> &shortcuts, const std::function<void()> &handler,
                      const QString &iconName)
{
    auto *action = new QAction(text, owner);
    action->setObjectName(objectName);
    action->setShortcuts(shortcuts);
    action->setMenuRole(QAction::NoRole); // Otherwise macOS relocates menu items based on their text.
    if (!iconName.isEmpty())
        action->setIcon(theme::createIcon(iconName));
    if (!shortcuts.isEmpty())
        action->setToolTip(action->toolTip() + " (" + shortcuts.first().toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, owner, handler);
    return action;
}

} // namespace catscope
