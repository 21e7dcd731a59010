#include "ui/widgets/focus.h"

#include <QEvent>
#include <QPointer>
#include <QWidget>

namespace catscope {
namespace {

class FocusForwarder : public QObject {
public:
    FocusForwarder(QWidget *container, QWidget *target) : QObject(container), m_target(target)
    {
        container->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::FocusIn && m_target)
            m_target->setFocus();
        return false;
    }

private:
    QPointer<QWidget> m_target;
};

} // namespace

void setInitialFocus(QWidget *container, QWidget *target)
{
    const QString name = "focusForwarder";
    delete container->findChild<QObject *>(name, Qt::FindDirectChildrenOnly);
    (new FocusForwarder(container, target))->setObjectName(name);
    if (target && container->hasFocus())
        target->setFocus();
}

} // namespace catscope
