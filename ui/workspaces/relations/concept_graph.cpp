#include "ui/workspaces/relations/concept_graph.h"

#include "core/relations/hypotheses.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace catscope {
namespace {

constexpr double sideNodeWidthFraction = 0.29;
constexpr double centerNodeWidthFraction = 0.2;

} // namespace

ConceptGraph::ConceptGraph()
{
    setObjectName("conceptGraph");
    setAccessibleName(tr("Graph of relations"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(320);
    setMouseTracking(true);
}

void ConceptGraph::showNeighborhood(AnalysisPtr analysis, relations::Index centerEntity,
                                    std::array<std::vector<relations::ResultItem>, 2> sides)
{
    m_analysis = std::move(analysis);
    m_centerEntity = centerEntity;
    m_sides = std::move(sides);
    m_focusedNode = {getRowCount(1) > 0 ? 1 : 0, 0};
    update();
}

relations::Index ConceptGraph::getEntity(NodeIndex nodeIndex) const
{
    return nodeIndex.first == 0 ? getItem(nodeIndex).triple.cause : getItem(nodeIndex).triple.effect;
}

QString ConceptGraph::getNodeDescription(NodeIndex nodeIndex) const
{
    const relations::ResultItem &item = getItem(nodeIndex);
    return relations::formatTriple(*m_analysis, item.triple) +
           (item.hypothesis ? '\n' + relations::getHypothesisDisclaimer() : QString());
}

QRectF ConceptGraph::getNodeRect(int side, int row) const
{
    const double rowHeight =
        std::min(2.0 * fontMetrics().height() + 20, double(height()) / std::max({1, getRowCount(0), getRowCount(1)}));
    const double top = height() / 2.0 + (row - getRowCount(side) / 2.0) * rowHeight;
    return {side == 0 ? 2 : width() * (1 - sideNodeWidthFraction) - 2, top + 3, width() * sideNodeWidthFraction,
            rowHeight - 6};
}

QRectF ConceptGraph::getCenterRect() const
{
    const double boxHeight = 4.0 * fontMetrics().height();
    return {width() * (1 - centerNodeWidthFraction) / 2, (height() - boxHeight) / 2, width() * centerNodeWidthFraction,
            boxHeight};
}

std::optional<ConceptGraph::NodeIndex> ConceptGraph::findNodeAt(QPointF position) const
{
    for (const int side : {0, 1}) {
        for (int row = 0; row < getRowCount(side); ++row) {
            if (getNodeRect(side, row).contains(position))
                return NodeIndex(side, row);
        }
    }
    return std::nullopt;
}

void ConceptGraph::drawNode(QPainter &painter, NodeIndex nodeIndex) const
{
    const auto [side, row] = nodeIndex;
    const relations::ResultItem &item = getItem(nodeIndex);
    const relations::RelationType &relationType =
        m_analysis->getCorpus().getConfig().relationTypes[item.triple.typeIndex];
    const QRectF nodeRect = getNodeRect(side, row);
    const QRectF centerRect = getCenterRect();
    const QColor color = item.hypothesis             ? theme::getMutedColor()
                         : relationType.isInhibitory ? theme::getPositiveColor()
                                                     : theme::getNegativeColor();
    const Qt::PenStyle penStyle = item.hypothesis ? Qt::DashLine : Qt::SolidLine;

    const double anchorY = centerRect.top() + centerRect.height() * (row + 1) / (getRowCount(side) + 1);
    const QPointF from =
        side == 0 ? QPointF(nodeRect.right(), nodeRect.center().y()) : QPointF(centerRect.right(), anchorY);
    const QPointF arrowTip =
        side == 0 ? QPointF(centerRect.left() - 1, anchorY) : QPointF(nodeRect.left() - 1, nodeRect.center().y());
    const QPointF to = arrowTip - QPointF(7, 0);
    const QPointF controlOffset((to.x() - from.x()) / 2, 0);
    QPainterPath curve(from);
    curve.cubicTo(from + controlOffset, to - controlOffset, to);
    painter.strokePath(curve, QPen(color, 1 + (item.hypothesis ? 0.2 : 1.5 * item.getProbability()), penStyle));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({arrowTip, to + QPointF(0, -3.5), to + QPointF(0, 3.5)}));

    const bool isCurrent = hasFocus() && nodeIndex == m_focusedNode;
    painter.setPen(QPen(isCurrent         ? theme::getAccentColor()
                        : item.hypothesis ? theme::getMutedColor()
                                          : theme::getBorderColor(),
                        isCurrent ? 2 : 1, penStyle));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(nodeRect, 6, 6);
    const QRectF textRect = nodeRect.adjusted(8, 0, -6, 0);
    const auto drawTextLine = [&](const QString &text, const QColor &textColor, double top) {
        painter.setPen(textColor);
        painter.drawText(QRectF(textRect.left(), top, textRect.width(), fontMetrics().height()), Qt::TextSingleLine,
                         fontMetrics().elidedText(text, Qt::ElideRight, int(textRect.width())));
    };
    const QString detail = !m_analysis->isTrained() ? tr("associated")
                           : item.hypothesis
                               ? tr("unverified: %1").arg(relationType.name)
                               : relationType.name + " · " + QLocale().toString(item.getProbability(), 'f', 2);
    const bool hasTwoLines = nodeRect.height() >= 2 * fontMetrics().height();
    drawTextLine(m_analysis->getCorpus().getName(getEntity(nodeIndex)), palette().color(QPalette::Text),
                 nodeRect.center().y() - fontMetrics().height() * (hasTwoLines ? 1 : 0.5));
    if (hasTwoLines)
        drawTextLine(detail, theme::getMutedColor(), nodeRect.center().y());
}

void ConceptGraph::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::getMutedColor());
    if (!m_analysis)
        return painter.drawText(rect(), Qt::AlignCenter, tr("Select a relation to see its graph."));
    if (getRowCount(0) + getRowCount(1) == 0)
        painter.drawText(rect().adjusted(0, int(getCenterRect().bottom()) + 12, 0, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("No relation of this concept is accepted. Confirm one to see it here."));
    for (const int side : {0, 1}) {
        for (int row = 0; row < getRowCount(side); ++row)
            drawNode(painter, {side, row});
    }
    painter.setPen(QPen(theme::getAccentColor(), 1.5));
    painter.setBrush(theme::applyOpacity(theme::getAccentColor(), 0.12));
    painter.drawRoundedRect(getCenterRect(), 8, 8);
    painter.setPen(palette().color(QPalette::Text));
    const QString name = m_analysis->getCorpus().getName(m_centerEntity);
    const QRectF textRect = getCenterRect().adjusted(4, 2, -4, -2);
    const bool fitsWithWordWrap =
        textRect.contains(painter.boundingRect(textRect, Qt::AlignCenter | Qt::TextWordWrap, name));
    painter.drawText(textRect, Qt::AlignCenter | (fitsWithWordWrap ? Qt::TextWordWrap : Qt::TextWrapAnywhere),
                     fontMetrics().elidedText(name, Qt::ElideRight, int(2.7 * textRect.width())));
}

bool ConceptGraph::event(QEvent *event)
{
    if (event->type() == QEvent::MouseMove)
        setCursor(findNodeAt(static_cast<QMouseEvent *>(event)->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *helpEvent = static_cast<QHelpEvent *>(event);
    const auto nodeIndex = findNodeAt(helpEvent->pos());
    QToolTip::showText(helpEvent->globalPos(),
                       nodeIndex ? formatPlainToolTip(getNodeDescription(*nodeIndex)) : QString(), this);
    return true;
}

void ConceptGraph::mouseReleaseEvent(QMouseEvent *event)
{
    if (const auto nodeIndex = findNodeAt(event->position()); nodeIndex && event->button() == Qt::LeftButton)
        emit entitySelected(getEntity(*nodeIndex));
}

void ConceptGraph::keyPressEvent(QKeyEvent *event)
{
    auto [side, row] = m_focusedNode;
    switch (getRowCount(side) == 0 ? 0 : event->key()) {
    case Qt::Key_Left: side = 0; break;
    case Qt::Key_Right: side = 1; break;
    case Qt::Key_Up: --row; break;
    case Qt::Key_Down: ++row; break;
    case Qt::Key_Return:
    case Qt::Key_Enter: return emit entitySelected(getEntity(m_focusedNode));
    default: return QWidget::keyPressEvent(event);
    }
    if (getRowCount(side) > 0)
        m_focusedNode = {side, std::clamp(row, 0, getRowCount(side) - 1)};
    setAccessibleDescription(getNodeDescription(m_focusedNode));
    update();
}

} // namespace catscope
