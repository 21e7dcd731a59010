// Linked into every executable of the "thread" preset. The system's Qt is not instrumented, so ThreadSanitizer cannot
// see the locks that Qt uses to pass work between threads. These definitions interpose the relevant Qt functions and
// add the missing acquire and release annotations.

#include <QEvent>
#include <QThreadPool>

#include <cstdarg>
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

namespace {

template <typename Function>
Function *resolveNextSymbol(const char *symbol)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, symbol));
}

class AnnotatedRunnable : public QRunnable {
public:
    AnnotatedRunnable(QThreadPool *pool, std::function<void()> function) : m_pool(pool), m_function(std::move(function))
    {
    }

    [[clang::no_sanitize("thread")]] void run() override
    {
        __tsan_acquire(this);
        std::exchange(m_function, {})();
        QThreadPool *pool = m_pool;
        delete this;
        __tsan_release(pool);
    }

private:
    QThreadPool *m_pool;
    std::function<void()> m_function;
};

const bool isEventCallbackRegistered =
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void **receiverAndEvent) {
        if (static_cast<QEvent *>(receiverAndEvent[1])->type() == QEvent::MetaCall)
            __tsan_acquire(receiverAndEvent[0]);
        return false;
    });

} // namespace

void QThreadPool::start(std::function<void()> function, int priority)
{
    auto *runnable = new AnnotatedRunnable(this, std::move(function));
    runnable->setAutoDelete(false);
    __tsan_release(runnable);
    start(runnable, priority);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool isDone =
        resolveNextSymbol<bool(QThreadPool *, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(this);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject *receiver, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
                                   void *result)
{
    __tsan_release(receiver);
    return resolveNextSymbol<bool(QObject *, void *, Qt::ConnectionType, void *)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        receiver, slot, type, result);
}

extern "C" int __interceptor_clone(int (*)(void *), void *, int, void *, int *, void *, int *);

// QProcess clones with CLONE_VM, sharing memory with the child until exec(), which ThreadSanitizer does not support.
extern "C" int clone(int (*function)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    va_list variadicArguments;
    va_start(variadicArguments, argument);
    int *descriptor = va_arg(variadicArguments, int *);
    va_end(variadicArguments);
    return __interceptor_clone(function, stack, flags & ~CLONE_VM, argument, descriptor, nullptr, nullptr);
}
