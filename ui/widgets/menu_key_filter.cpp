#include "ui/widgets/menu_key_filter.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace catscope {
namespace {

class MenuKeyFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride ||
            static_cast<QKeyEvent *>(event)->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
            return false;
        const bool isMenuActive = qobject_cast<QMenu *>(QApplication::activePopupWidget()) != nullptr ||
                                  qobject_cast<QMenuBar *>(QApplication::focusWidget()) != nullptr;
        if (isMenuActive)
            event->accept();
        return isMenuActive;
    }
};

} // namespace

void installMenuKeyFilter(QObject *owner)
{
    QCoreApplication::instance()->installEventFilter(new MenuKeyFilter(owner));
}

} // namespace catscope
