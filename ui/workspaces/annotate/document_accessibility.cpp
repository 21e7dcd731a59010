#include "ui/workspaces/annotate/document_accessibility.h"

#include "ui/workspaces/annotate/document_view.h"

#include <QAccessibleWidget>

namespace catscope {
namespace {

QRect getScreenRect(DocumentView &view, Span span)
{
    QRectF boundingRect;
    for (const QRectF &lineRect : view.getSpanRects(span))
        boundingRect |= lineRect;
    return boundingRect.isNull() ? QRect() : boundingRect.toRect().translated(view.viewport()->mapToGlobal(QPoint()));
}

/// Accessible interface for the span that is currently at `m_index` in the view.
class AccessibleSpan final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSpan(DocumentView *view, int index) : m_view(view), m_index(index) {}

    int getIndex() const { return m_index; }
    bool isValid() const override { return m_view && m_index < std::ssize(m_view->getSpans()); }
    QObject *object() const override { return nullptr; }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Link; }
    QRect rect() const override { return isValid() ? getScreenRect(*m_view, getSpan()) : QRect(); }
    void setText(QAccessible::Text, const QString &) override {}

    QString text(QAccessible::Text textType) const override
    {
        return isValid() && textType == QAccessible::Name
                   ? m_view->getText().getSpanText(getSpan()) + ": " + m_view->getToolTip(m_index).replace('\n', ", ")
                   : QString();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = state.selectable = true;
        state.selected = isValid() && m_view->getCurrentIndex() == m_index;
        state.focused = state.selected && m_view->hasFocus();
        return state;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this) : nullptr;
    }

    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString &) const override { return {}; }
    void doAction(const QString &) override
    {
        if (isValid())
            emit m_view->spanClicked(m_index);
    }

private:
    Span getSpan() const { return m_view->getSpans()[m_index].span; }

    QPointer<DocumentView> m_view;
    int m_index;
};

/// Offsets in QAccessibleTextInterface are in UTF-16 code units.
class AccessibleDocument final : public QAccessibleWidget, public QAccessibleTextInterface {
public:
    explicit AccessibleDocument(DocumentView *view) : QAccessibleWidget(view, QAccessible::Document) {}
    Q_DISABLE_COPY_MOVE(AccessibleDocument)
    ~AccessibleDocument() override
    {
        for (const QAccessible::Id id : std::as_const(m_childIds))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return int(getView().getSpans().size()); }
    QAccessibleInterface *focusChild() const override
    {
        return getView().hasFocus() ? child(getView().getCurrentIndex()) : nullptr;
    }

    QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_childIds.contains(index))
            m_childIds[index] = QAccessible::registerAccessibleInterface(new AccessibleSpan(&getView(), index));
        return QAccessible::accessibleInterface(m_childIds[index]);
    }

    int indexOfChild(const QAccessibleInterface *childInterface) const override
    {
        const auto *span = dynamic_cast<const AccessibleSpan *>(childInterface);
        return span ? span->getIndex() : -1;
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TextInterface ? static_cast<QAccessibleTextInterface *>(this)
                                                  : QAccessibleWidget::interface_cast(type);
    }

    using QAccessibleWidget::text;
    QString text(int start, int end) const override { return getView().getText().getUtf16().mid(start, end - start); }
    int characterCount() const override { return int(getView().getText().getUtf16().size()); }
    int cursorPosition() const override { return getUtf16Selection().start; }
    int selectionCount() const override { return getUtf16Selection().isEmpty() ? 0 : 1; }
    void selection(int, int *start, int *end) const override
    {
        std::tie(*start, *end) = std::pair(getUtf16Selection().start, getUtf16Selection().end);
    }
    void setSelection(int, int start, int end) override { emit getView().textSelected(toCodePointSpan(start, end)); }
    void addSelection(int start, int end) override { setSelection(0, start, end); }
    void removeSelection(int) override { setSelection(0, 0, 0); }
    void setCursorPosition(int position) override { scrollToSubstring(position, position); }
    void scrollToSubstring(int start, int end) override { getView().scrollToSpan(toCodePointSpan(start, end)); }
    QRect characterRect(int offset) const override
    {
        return getScreenRect(getView(), toCodePointSpan(offset, offset + 1));
    }

    int offsetAtPoint(const QPoint &point) const override
    {
        const int position = getView().getPositionAt(getView().viewport()->mapFromGlobal(point));
        return getView().getText().getOffsets().toUtf16(Span{position, position}).start;
    }

    QString attributes(int, int *start, int *end) const override
    {
        std::tie(*start, *end) = std::pair(0, characterCount());
        return {};
    }

private:
    DocumentView &getView() const { return *static_cast<DocumentView *>(widget()); }
    Span getUtf16Selection() const { return getView().getText().getOffsets().toUtf16(getView().getSelectedSpan()); }

    Span toCodePointSpan(int start, int end) const
    {
        start = std::clamp(start, 0, characterCount());
        return getView().getText().getOffsets().fromUtf16(Span{start, std::clamp(end, start, characterCount())});
    }

    mutable QHash<int, QAccessible::Id> m_childIds;
};

} // namespace

void installDocumentAccessibility()
{
    QAccessible::installFactory([](const QString &, QObject *object) -> QAccessibleInterface * {
        auto *view = qobject_cast<DocumentView *>(object);
        return view ? new AccessibleDocument(view) : nullptr;
    });
}

} // namespace catscope
