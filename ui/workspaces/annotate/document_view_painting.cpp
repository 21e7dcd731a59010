// The DocumentView methods that compute rectangles and paint.

#include "ui/widgets/theme.h"
#include "ui/workspaces/annotate/document_view.h"

#include <QApplication>
#include <QPainter>

namespace catscope {

QList<QRectF> DocumentView::getLayoutRects(Span span, Span visibleRange)
{
    return span.overlaps(visibleRange)
               ? m_layout.getSpanRects({std::max(span.start, visibleRange.start), std::min(span.end, visibleRange.end)})
               : QList<QRectF>();
}

QList<QRectF> DocumentView::getLayoutRects(const SpanDecoration &decoration, Span visibleRange)
{
    if (decoration.fragments.empty())
        return getLayoutRects(decoration.span, visibleRange);
    QList<QRectF> rects;
    for (const Span fragment : decoration.fragments)
        rects += getLayoutRects(fragment, visibleRange);
    return rects;
}

QList<QRectF> DocumentView::getDecorationRects(const SpanDecoration &decoration)
{
    QList<QRectF> rects = getLayoutRects(decoration, layOutVisibleRange());
    for (QRectF &lineRect : rects)
        lineRect.translate(getOrigin());
    return rects;
}

QList<QRectF> DocumentView::getSpanRects(Span span)
{
    return getDecorationRects({span, {}});
}

void DocumentView::paintContextBackground(QPainter &painter, Span visibleRange)
{
    for (const Span heading : m_sectionHeadings) {
        if (heading.overlaps(visibleRange))
            paintSectionHeading(painter, getLayoutRects(heading, visibleRange));
    }
    for (const MetaEvidence &evidence : m_evidence) {
        paintTrigger(painter, getLayoutRects(evidence.span, visibleRange));
        if (evidence.kind == MetaEvidence::Trigger)
            paintScope(painter, getLayoutRects(evidence.scope, visibleRange));
    }
    for (const TokenAttribution &attribution : m_attributions)
        paintAttribution(painter, getLayoutRects(attribution.span, visibleRange), attribution.strength);
}

void DocumentView::paintReferences(QPainter &painter, Span visibleRange)
{
    QFont labelFont = font();
    labelFont.setPixelSize(qRound(m_layout.getLineHeight() * 0.28));
    labelFont.setBold(true);
    painter.setFont(labelFont);
    QRectF labelRect;
    for (const ReferenceMark &mark : m_referenceMarks) {
        const QList<QRectF> rects = getLayoutRects(mark.span, visibleRange);
        if (rects.isEmpty())
            continue;
        painter.setPen(QPen(theme::getNegativeColor(), 1.5));
        for (const QRectF &lineRect : rects) {
            const QRectF bracket = lineRect.adjusted(-2, lineRect.height() - 2, 2, 5);
            painter.drawPolyline(
                QPolygonF{bracket.topLeft(), bracket.bottomLeft(), bracket.bottomRight(), bracket.topRight()});
        }
        if (mark.label.isEmpty())
            continue;
        const QString label = painter.fontMetrics().elidedText(mark.label, Qt::ElideRight, viewport()->width() / 3);
        const double width = painter.fontMetrics().horizontalAdvance(label) + 6;
        const double top = rects.last().bottom() + 5;
        double left = std::min(rects.last().left() - 2, viewport()->width() - m_margin - width);
        if (labelRect.top() == top)
            left = std::max(left, labelRect.right() + 2);
        labelRect = {left, top, width, labelFont.pixelSize() + 2.0};
        painter.fillRect(labelRect, theme::getNegativeColor());
        painter.setPen(QApplication::palette().color(QPalette::Base));
        painter.drawText(labelRect, Qt::AlignCenter | Qt::TextDontClip, label);
    }
}

void DocumentView::paintText(QPainter &painter, Span visibleRange)
{
    painter.setPen(QApplication::palette().color(QPalette::Text));
    m_layout.draw(painter, visibleRange);
    // Headings are emboldened by overdrawing. They are detected after the layout, and a bold font would reflow the
    // text.
    for (const Span heading : m_sectionHeadings) {
        for (const QRectF &lineRect : getLayoutRects(heading, visibleRange)) {
            painter.save();
            painter.setClipRect(lineRect.adjusted(0, 0, 1, 0));
            painter.translate(0.7, 0);
            m_layout.draw(painter, heading);
            painter.restore();
        }
    }
}

void DocumentView::paintEvent(QPaintEvent *)
{
    const Span visibleRange = layOutVisibleRange();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), QApplication::palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(getOrigin());

    paintContextBackground(painter, visibleRange);
    std::vector<std::pair<const SpanDecoration *, QList<QRectF>>> visibleSpans;
    for (const SpanDecoration &span : m_spans) {
        if (span.span.overlaps(visibleRange))
            paintSpanBackground(painter, span,
                                visibleSpans.emplace_back(&span, getLayoutRects(span, visibleRange)).second,
                                &span == getCurrentSpan(), m_attributions.empty());
    }
    for (const QRectF &lineRect : getLayoutRects(m_selection, visibleRange))
        painter.fillRect(lineRect.adjusted(0, -3, 0, 3), theme::applyOpacity(theme::getAccentColor(), 0.3));
    paintText(painter, visibleRange);
    QRectF labelRect;
    for (const auto &[span, spanRects] : visibleSpans) {
        paintSpanForeground(painter, *span, spanRects, span == getCurrentSpan());
        labelRect = paintSpanLabel(painter, spanRects, getLabel(int(span - m_spans.data())), labelRect);
    }
    paintReferences(painter, visibleRange);
}

} // namespace catscope
