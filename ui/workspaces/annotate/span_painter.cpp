#include "ui/workspaces/annotate/span_painter.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPainter>

namespace catscope {
namespace {

QColor getSpanColor(const SpanDecoration &span)
{
    return theme::applyOpacity(
        isRejected(span.verdict) || span.previewDiff == PreviewDiff::Removed ? theme::getMutedColor() : span.color,
        span.isDimmed ? 0.25 : 1);
}

void paintTriangle(QPainter &painter, QPointF center, double size, bool isPointingUp, const QColor &color)
{
    const double apexOffset = isPointingUp ? -size : size;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{center + QPointF(0, apexOffset), center + QPointF(size, -apexOffset * 0.7),
                                  center + QPointF(-size, -apexOffset * 0.7)});
}

} // namespace

void assignUnderlineLevels(std::vector<SpanDecoration> &spans)
{
    std::array<int, 3> endOffsetByLevel{};
    for (SpanDecoration &span : spans) {
        std::size_t underlineLevel = 0;
        while (underlineLevel + 1 < endOffsetByLevel.size() && endOffsetByLevel[underlineLevel] > span.span.start)
            ++underlineLevel;
        span.underlineLevel = int(underlineLevel);
        endOffsetByLevel[underlineLevel] = std::max(endOffsetByLevel[underlineLevel], span.span.end);
    }
}

void paintSpanBackground(QPainter &painter, const SpanDecoration &span, const QList<QRectF> &rects, bool isCurrent,
                         bool isFilled)
{
    const QColor spanColor = getSpanColor(span);
    const double fillOpacity = !isFilled || span.isDimmed || span.previewDiff == PreviewDiff::Removed
                                   ? 0
                                   : (isCurrent ? 0.3 : 0.16) * (theme::isDark() ? 1.3 : 1);
    const bool isOpen =
        span.isPropagated || (span.verdict == Verdict::Unreviewed && span.previewDiff != PreviewDiff::Removed);
    const Qt::PenStyle penStyle = isOpen ? Qt::DashLine : isPositiveVerdict(span.verdict) ? Qt::SolidLine : Qt::DotLine;
    for (const QRectF &rect : rects) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::applyOpacity(spanColor, fillOpacity));
        painter.drawRoundedRect(rect.adjusted(-1, -1, 1, 0), 3, 3);
        painter.setPen(QPen(spanColor, 2, penStyle, Qt::FlatCap));
        const double underlineY = rect.bottom() + 1 + 3 * span.underlineLevel;
        painter.drawLine(QLineF(rect.left(), underlineY, rect.right(), underlineY));
    }
}

void paintSpanForeground(QPainter &painter, const SpanDecoration &span, const QList<QRectF> &rects, bool isCurrent)
{
    const QPalette palette = QApplication::palette();
    painter.setBrush(Qt::NoBrush);
    for (const QRectF &rect : rects) {
        if (span.verdict == Verdict::Incorrect || span.verdict == Verdict::Terminated) {
            painter.setPen(QPen(theme::applyOpacity(palette.color(QPalette::Text), 0.6), 1));
            painter.drawLine(QLineF(rect.left(), rect.center().y() + 1, rect.right(), rect.center().y() + 1));
        }
        if (isCurrent) {
            painter.setPen(QPen(palette.color(QPalette::Text), 1.25));
            painter.drawRoundedRect(rect.adjusted(-1.5, -2, 1.5, 3.5 + 3 * span.underlineLevel), 3, 3);
        }
    }
    if (rects.isEmpty())
        return;
    const double radius = rects.first().height() * 0.34;
    if (span.previewDiff != PreviewDiff::None) {
        const QPointF corner = rects.first().topLeft() + QPointF(0, -radius / 2);
        paintTriangle(painter, corner - QPointF(0, radius * 0.56), radius * 0.8, true, theme::getNegativeColor());
        paintTriangle(painter, corner + QPointF(0, radius * 0.52), radius * 0.8, false, theme::getNegativeColor());
    }
    if (span.verdict != Verdict::Unreviewed) {
        const QPointF center = rects.last().topRight() + QPointF(-2 * radius * span.underlineLevel, -radius / 2);
        // The badge of a propagated decision is hollow.
        const QColor fillColor = span.isPropagated ? palette.color(QPalette::Base) : getSpanColor(span);
        const QColor iconColor = span.isPropagated ? palette.color(QPalette::Text) : palette.color(QPalette::Base);
        painter.setPen(QPen(iconColor, 1));
        painter.setBrush(fillColor);
        painter.drawEllipse(center, radius, radius);
        const double iconRadius = radius * 0.9;
        theme::createIcon(toVerdictCode(span.verdict), iconColor)
            .paint(&painter,
                   QRectF(center - QPointF(iconRadius, iconRadius), QSizeF(2 * iconRadius, 2 * iconRadius)).toRect());
    }
}

QRectF paintSpanLabel(QPainter &painter, const QList<QRectF> &rects, const QString &label,
                      const QRectF &previousLabelRect)
{
    if (rects.isEmpty() || label.isEmpty())
        return previousLabelRect;
    const QRectF &spanRect = rects.first();
    QFont font = QApplication::font();
    font.setPixelSize(qRound(spanRect.height() * 0.52));
    font.setBold(true);
    const QSizeF size(QFontMetricsF(font).horizontalAdvance(label) + 6, font.pixelSize() + 2);
    // The verdict badge occupies the top right corner, so the label of a short span extends to the left.
    const double maxRight = spanRect.right() - spanRect.height() * 0.4;
    QRectF labelRect({std::min(spanRect.left() - 1, maxRight - size.width()), spanRect.top() - size.height() + 1},
                     size);
    labelRect.moveLeft(std::max(labelRect.left(), -20.0));
    if (previousLabelRect.top() == labelRect.top() && labelRect.left() < previousLabelRect.right() + 2)
        labelRect.moveLeft(previousLabelRect.right() + 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QApplication::palette().color(QPalette::Text));
    painter.drawRoundedRect(labelRect, 2, 2);
    painter.setPen(QApplication::palette().color(QPalette::Base));
    painter.setFont(font);
    painter.drawText(labelRect, Qt::AlignCenter | Qt::TextDontClip, label);
    return labelRect;
}

void paintSectionHeading(QPainter &painter, const QList<QRectF> &rects)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::applyOpacity(theme::getMutedColor(), 0.16));
    for (const QRectF &rect : rects)
        painter.drawRect(rect.adjusted(-2, -2, 2, 2));
}

void paintTrigger(QPainter &painter, const QList<QRectF> &rects)
{
    painter.setPen(QPen(theme::getAccentColor(), 1.25));
    painter.setBrush(QApplication::palette().highlight());
    for (const QRectF &rect : rects)
        painter.drawRect(rect.adjusted(-1.5, -1, 1.5, 1));
}

void paintScope(QPainter &painter, const QList<QRectF> &rects)
{
    painter.setPen(QPen(theme::getAccentColor(), 1));
    for (const QRectF &rect : rects)
        painter.drawLine(QLineF(rect.bottomLeft(), rect.bottomRight()).translated(0, 5.5));
    if (rects.isEmpty())
        return;
    for (const QPointF &end : {rects.first().bottomLeft(), rects.last().bottomRight()})
        painter.drawLine(QLineF(end + QPointF(0, 1), end + QPointF(0, 5.5)));
}

void paintAttribution(QPainter &painter, const QList<QRectF> &rects, double attribution)
{
    const QColor color = attribution > 0 ? theme::getPositiveColor() : theme::getNegativeColor();
    for (const QRectF &rect : rects) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::applyOpacity(color, 0.34 * std::abs(attribution)));
        painter.drawRoundedRect(rect.adjusted(-1, -1, 1, 0), 3, 3);
        if (std::abs(attribution) > 0.3)
            paintTriangle(painter, {rect.center().x(), rect.top() - 4}, 2 + 1.5 * std::abs(attribution),
                          attribution > 0, color);
    }
}

} // namespace catscope
