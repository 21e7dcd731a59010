#include "ui/workspaces/medication/timeline.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace catscope {

Timeline::Timeline()
{
    setObjectName("timeline");
    setAccessibleName(tr("Visits"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize Timeline::sizeHint() const
{
    return {400, 5 * fontMetrics().height()};
}

void Timeline::setMarkers(std::vector<Marker> markers, int currentIndex)
{
    m_markers = std::move(markers);
    m_currentIndex = -1;
    setCurrentIndex(currentIndex);
    update();
}

void Timeline::setEffects(const std::map<int, float> &effects)
{
    for (int i = 0; i < std::ssize(m_markers); ++i)
        m_markers[i].effect = effects.contains(i) ? effects.at(i) : 0;
    update();
}

void Timeline::setCurrentIndex(int markerIndex)
{
    if (markerIndex < 0 || markerIndex >= std::ssize(m_markers) ||
        std::exchange(m_currentIndex, markerIndex) == markerIndex)
        return;
    setAccessibleDescription(m_markers[markerIndex].toolTip);
    update();
    emit currentIndexChanged();
}

// Consecutive markers have a minimum spacing, so that visits within one week stay distinct on a timeline of years.
QPointF Timeline::getMarkerCenter(int markerIndex) const
{
    const double margin = 6.0 * fontMetrics().horizontalAdvance('0');
    const double availableWidth = width() - 2 * margin;
    const double gapCount = std::max(1.0, double(m_markers.size()) - 1);
    const auto duration = double(m_markers.back().time - m_markers.front().time);
    const double minSpacing =
        duration > 0 ? std::min(1.5 * fontMetrics().height(), availableWidth / gapCount) : availableWidth / gapCount;
    const double timeFraction =
        duration > 0 ? double(m_markers[markerIndex].time - m_markers.front().time) / duration : 0;
    return {margin + minSpacing * markerIndex + timeFraction * (availableWidth - minSpacing * gapCount),
            height() - 2.0 * fontMetrics().height()};
}

int Timeline::findNearestMarker(QPointF position) const
{
    std::pair nearest(HUGE_VAL, -1);
    for (int i = 0; i < std::ssize(m_markers); ++i)
        nearest = std::min(nearest, std::pair(std::abs(getMarkerCenter(i).x() - position.x()), i));
    return nearest.second;
}

void Timeline::paintDates(QPainter &painter) const
{
    QRegion occupiedRegion;
    for (int i = -1; i < std::ssize(m_markers); ++i) {
        const int markerIndex = i < 0 ? m_currentIndex : i;
        QRect labelRect = fontMetrics().boundingRect(m_markers[markerIndex].date).adjusted(-6, 0, 6, 0);
        labelRect.moveCenter(getMarkerCenter(markerIndex).toPoint() + QPoint(0, fontMetrics().height() * 4 / 3));
        if (occupiedRegion.intersects(labelRect))
            continue;
        occupiedRegion += labelRect;
        painter.setPen(i < 0 ? palette().text().color() : theme::getMutedColor());
        painter.drawText(labelRect, Qt::AlignCenter, m_markers[markerIndex].date);
    }
}

void Timeline::paintEvent(QPaintEvent *)
{
    if (m_currentIndex < 0)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double lineHeight = fontMetrics().height();
    painter.setPen(QPen(theme::getBorderColor(), 2));
    painter.drawLine(getMarkerCenter(0), getMarkerCenter(int(m_markers.size()) - 1));
    for (int i = 0; i < std::ssize(m_markers); ++i) {
        const QPointF center = getMarkerCenter(i);
        const QColor color = i == m_currentIndex
                                 ? theme::getAccentColor()
                                 : theme::applyOpacity(theme::getMutedColor(), i < m_currentIndex ? 1 : 0.5);
        painter.setPen(QPen(color, 1.8));
        painter.setBrush(m_markers[i].hasDrugs ? color : palette().window().color());
        painter.drawEllipse(center, 0.3 * lineHeight, 0.3 * lineHeight);
        constexpr float minVisibleEffect = 0.005F;
        if (const float effect = m_markers[i].effect; std::abs(effect) >= minVisibleEffect) {
            // The triangle's direction shows the sign of the visit's effect on the selected drug, and its size the
            // magnitude.
            const double size = lineHeight * (0.2 + 0.6 * std::sqrt(std::abs(effect)));
            const QPointF triangleCenter = center - QPointF(0, 1.5 * lineHeight);
            const double tipOffset = effect > 0 ? size : -size;
            painter.setPen(Qt::NoPen);
            painter.setBrush(effect > 0 ? theme::getPositiveColor() : theme::getNegativeColor());
            painter.drawPolygon(
                QPolygonF{{triangleCenter - QPointF(0, tipOffset), triangleCenter + QPointF(size, tipOffset / 2),
                           triangleCenter + QPointF(-size, tipOffset / 2)}});
        }
    }
    painter.setPen(QPen(theme::getAccentColor(), hasFocus() ? 2.5 : 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(getMarkerCenter(m_currentIndex), 0.55 * lineHeight, 0.55 * lineHeight);
    paintDates(painter);
}

bool Timeline::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_markers.empty())
        return QWidget::event(event);
    const auto *helpEvent = static_cast<QHelpEvent *>(event);
    QToolTip::showText(helpEvent->globalPos(),
                       formatPlainToolTip(m_markers[findNearestMarker(helpEvent->pos())].toolTip), this);
    return true;
}

void Timeline::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left: return setCurrentIndex(m_currentIndex - 1);
    case Qt::Key_Right: return setCurrentIndex(m_currentIndex + 1);
    case Qt::Key_Home: return setCurrentIndex(0);
    case Qt::Key_End: return setCurrentIndex(int(m_markers.size()) - 1);
    default: QWidget::keyPressEvent(event);
    }
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    setCurrentIndex(findNearestMarker(event->position()));
}

} // namespace catscope
