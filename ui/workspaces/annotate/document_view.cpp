#include "ui/workspaces/annotate/document_view.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/annotate/document_accessibility.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

namespace catscope {
namespace {

constexpr int topMargin = 14;

Span createOrderedSpan(int first, int second)
{
    return {std::min(first, second), std::max(first, second)};
}

} // namespace

DocumentView::DocumentView()
{
    installDocumentAccessibility();
    setObjectName("noteView");
    setAccessibleName(tr("Note"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBar(m_scrollBar);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    relayout();
}

void DocumentView::setText(std::shared_ptr<const DocumentText> text)
{
    m_text = std::move(text);
    m_spans.clear();
    m_attributions.clear();
    m_sectionHeadings.clear();
    m_evidence.clear();
    m_referenceMarks.clear();
    m_currentIndex = -1;
    m_selection = {};
    m_drag.reset();
    relayout();
    verticalScrollBar()->setValue(0);
}

void DocumentView::setSpans(std::vector<SpanDecoration> spans)
{
    m_spans = std::move(spans);
    assignUnderlineLevels(m_spans);
    updateScrollBarMarks();
    viewport()->update();
}

void DocumentView::setCurrentIndex(int index)
{
    m_currentIndex = index;
    if (QAccessible::isActive() && hasFocus() && getCurrentSpan()) {
        QAccessibleEvent focusEvent(this, QAccessible::Focus);
        focusEvent.setChild(index);
        QAccessible::updateAccessibility(&focusEvent);
    }
    viewport()->update();
}

void DocumentView::setSelection(Span selection)
{
    m_selection = selection;
    viewport()->update();
}

void DocumentView::setAttributions(std::vector<TokenAttribution> attributions)
{
    m_attributions = std::move(attributions);
    viewport()->update();
}

void DocumentView::setSectionHeadings(std::vector<Span> headings)
{
    m_sectionHeadings = std::move(headings);
    viewport()->update();
}

void DocumentView::setEvidence(std::vector<MetaEvidence> evidence)
{
    m_evidence = std::move(evidence);
    viewport()->update();
}

void DocumentView::setReferenceMarks(std::vector<ReferenceMark> marks)
{
    m_referenceMarks = std::move(marks);
    viewport()->update();
}

const SpanDecoration *DocumentView::getCurrentSpan() const
{
    return std::size_t(m_currentIndex) < m_spans.size() ? &m_spans[std::size_t(m_currentIndex)] : nullptr;
}

void DocumentView::relayout()
{
    QFont textFont = font();
    textFont.setPointSizeF(textFont.pointSizeF() * 1.15);
    const int maxTextWidth = QFontMetrics(textFont).horizontalAdvance('n') * 88;
    m_margin = std::max(24, (viewport()->width() - maxTextWidth) / 2);
    m_layout.reset(m_text, textFont, viewport()->width() - 2 * m_margin);
    verticalScrollBar()->setSingleStep(m_layout.getLineHeight());
    verticalScrollBar()->setPageStep(viewport()->height() - m_layout.getLineHeight());
    layOutVisibleRange();
    updateScrollBarMarks();
    viewport()->update();
}

void DocumentView::updateScrollBarMarks()
{
    std::vector<MarkedScrollBar::Mark> marks;
    for (const SpanDecoration &span : m_spans) {
        if (!span.isDimmed)
            marks.push_back({m_layout.estimateRelativeY(span.span.start), span.color,
                             span.verdict == Verdict::Unreviewed || span.isPropagated});
    }
    m_scrollBar->setMarks(std::move(marks));
}

void DocumentView::updateScrollRange()
{
    verticalScrollBar()->setRange(0, std::max(0, m_layout.getHeight() + 2 * topMargin - viewport()->height()));
    verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
}

QPointF DocumentView::getOrigin() const
{
    return {double(m_margin), double(topMargin - verticalScrollBar()->value())};
}

Span DocumentView::layOutVisibleRange()
{
    // Layout can reduce the document height and move the scroll bar, which exposes other lines. Repeat until the scroll
    // position is stable.
    for (;;) {
        const int top = verticalScrollBar()->value();
        const Span visibleRange =
            m_layout.layOutRange(top - topMargin - m_layout.getLineHeight(), top + viewport()->height());
        updateScrollRange();
        if (verticalScrollBar()->value() == top)
            return visibleRange;
    }
}

void DocumentView::scrollToSpan(Span span)
{
    // Lay out the preceding lines first, because their actual heights change the position of `span`.
    m_layout.layOutRange(m_layout.getLineTop(span.start) - 2 * viewport()->height(),
                         m_layout.getLineTop(span.start) + viewport()->height());
    updateScrollRange();
    const int top = m_layout.getLineTop(span.start) + topMargin;
    const int scrollMargin = std::min(3 * m_layout.getLineHeight(), viewport()->height() / 3);
    const int scrollPosition = verticalScrollBar()->value();
    if (top < scrollPosition + scrollMargin || top > scrollPosition + viewport()->height() - scrollMargin)
        verticalScrollBar()->setValue(top - viewport()->height() / 3);
}

void DocumentView::resizeEvent(QResizeEvent *)
{
    const int firstVisibleOffset = verticalScrollBar()->value() == 0 ? 0 : m_layout.getPositionAt(-getOrigin());
    relayout();
    if (firstVisibleOffset > 0)
        verticalScrollBar()->setValue(m_layout.getLineTop(firstVisibleOffset) + topMargin);
}

bool DocumentView::handleSelectionKey(const QKeyEvent &event)
{
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if ((event.key() != Qt::Key_Left && event.key() != Qt::Key_Right) ||
        !(modifiers & (Qt::ShiftModifier | Qt::ControlModifier)))
        return false;
    const int direction = event.key() == Qt::Key_Right ? 1 : -1;
    const int firstVisibleOffset = layOutVisibleRange().start;
    Span span = !m_selection.isEmpty() ? m_selection
                : getCurrentSpan()     ? getCurrentSpan()->span
                                       : Span{firstVisibleOffset - 1, firstVisibleOffset - 1};
    if (modifiers == Qt::ControlModifier || span.isEmpty()) {
        const int start = m_text->findNextWordStart(span.start, span.isEmpty() ? 1 : direction);
        span = {start, m_text->findNextWordEnd(start, 1)};
    } else {
        const int end = modifiers == Qt::ShiftModifier ? m_text->findNextWordEnd(span.end, direction)
                                                       : std::min(span.end + direction, m_text->getLength());
        span.end = end > span.start ? end : span.end;
    }
    emit textSelected(span);
    return true;
}

void DocumentView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        QApplication::clipboard()->setText(m_text->getSpanText(getSelectedSpan()));
    else if (!handleSelectionKey(*event))
        QAbstractScrollArea::keyPressEvent(event);
}

std::vector<int> DocumentView::findSpansAt(QPointF point)
{
    const int position = getPositionAt(point);
    const auto isHit = [point](const QRectF &lineRect) { return lineRect.adjusted(-1, -3, 1, 6).contains(point); };
    std::vector<int> spanIndices;
    for (std::size_t i = 0; i < m_spans.size(); ++i) {
        if (m_spans[i].span.contains({position, position}) &&
            std::ranges::any_of(getDecorationRects(m_spans[i]), isHit))
            spanIndices.push_back(int(i));
    }
    std::ranges::stable_sort(spanIndices, {},
                             [this](int index) { return m_spans[std::size_t(index)].span.getLength(); });
    return spanIndices;
}

std::optional<int> DocumentView::findBoundaryDragAnchor(QPointF point)
{
    const QList<QRectF> rects = getCurrentSpan() ? getSpanRects(getCurrentSpan()->span) : QList<QRectF>();
    const auto isNear = [point](const QRectF &lineRect, double x) {
        return QRectF(x - 3, lineRect.top(), 6, lineRect.height()).contains(point);
    };
    if (!rects.isEmpty() && isNear(rects.first(), rects.first().left() - 2))
        return getCurrentSpan()->span.end;
    if (!rects.isEmpty() && isNear(rects.last(), rects.last().right() + 2))
        return getCurrentSpan()->span.start;
    return std::nullopt;
}

void DocumentView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const auto boundaryAnchor = findBoundaryDragAnchor(event->position());
    m_drag = {boundaryAnchor.value_or(getPositionAt(event->position())), event->pos(), boundaryAnchor.has_value()};
}

void DocumentView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag) {
        const QPointF point = event->position();
        viewport()->setCursor(findBoundaryDragAnchor(point) ? Qt::SizeHorCursor
                              : findSpansAt(point).empty()  ? Qt::IBeamCursor
                                                            : Qt::PointingHandCursor);
        return;
    }
    m_drag->hasMoved |= (event->pos() - m_drag->startPoint).manhattanLength() > 4;
    if (!m_drag->hasMoved)
        return;
    if (event->pos().y() < 0 || event->pos().y() > viewport()->height())
        verticalScrollBar()->triggerAction(event->pos().y() < 0 ? QScrollBar::SliderSingleStepSub
                                                                : QScrollBar::SliderSingleStepAdd);
    setSelection(m_selectionSnapper(createOrderedSpan(m_drag->anchor, getPositionAt(event->position()))));
}

void DocumentView::mouseReleaseEvent(QMouseEvent *event)
{
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    if (drag->hasMoved && drag->isBoundaryDrag)
        return emit boundariesDragged(std::exchange(m_selection, {}));
    if (drag->hasMoved)
        return emit textSelected(m_selection);
    // Repeated clicks cycle through overlapping spans, from the shortest to the longest.
    const std::vector<int> hitIndices = findSpansAt(event->position());
    if (hitIndices.empty())
        return emit textSelected({});
    const auto currentHit = std::ranges::find(hitIndices, m_currentIndex);
    emit spanClicked(currentHit == hitIndices.end() || currentHit + 1 == hitIndices.end() ? hitIndices.front()
                                                                                          : *(currentHit + 1));
}

void DocumentView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (findSpansAt(event->position()).empty())
        emit textSelected(m_text->findWordAt(getPositionAt(event->position())));
    else
        mousePressEvent(event);
}

void DocumentView::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() != QContextMenuEvent::Mouse) {
        const QList<QRectF> rects = getSpanRects(getSelectedSpan());
        return emit contextMenuRequested(
            rects.isEmpty() ? event->globalPos() : viewport()->mapToGlobal(rects.last().bottomLeft().toPoint()));
    }
    const int position = getPositionAt(event->pos());
    if (m_selection.isEmpty() || !m_selection.contains({position, position})) {
        if (const std::vector<int> hitIndices = findSpansAt(event->pos()); hitIndices.empty())
            emit textSelected(m_text->findWordAt(position));
        else if (!std::ranges::contains(hitIndices, m_currentIndex))
            emit spanClicked(hitIndices.front());
    }
    emit contextMenuRequested(event->globalPos());
}

bool DocumentView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !m_toolTipProvider)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *helpEvent = static_cast<QHelpEvent *>(event);
    QStringList toolTips;
    for (const int index : findSpansAt(helpEvent->pos()))
        toolTips.append(m_toolTipProvider(index));
    QToolTip::showText(helpEvent->globalPos(), formatPlainToolTip(toolTips.join("\n\n")), viewport());
    return true;
}

} // namespace catscope
