#include "ui/workspaces/annotate/lattice_view.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace catscope {
namespace {

constexpr double labelWidthFraction = 0.24;

/// Returns the indices, in ascending order, of the node on the best path and of the other nodes with the highest
/// marginals.
std::vector<std::size_t> selectVisibleNodes(const LatticeColumn &column)
{
    constexpr std::size_t maxNodeCount = 3;
    std::vector<std::size_t> nodeIndices(column.nodes.size());
    std::iota(nodeIndices.begin(), nodeIndices.end(), 0);
    std::ranges::stable_sort(nodeIndices, std::greater(), [&](std::size_t nodeIndex) {
        return int(nodeIndex) == column.bestNodeIndex ? 2 : column.nodes[nodeIndex].marginal;
    });
    if (nodeIndices.size() > maxNodeCount)
        nodeIndices.erase(nodeIndices.begin() + maxNodeCount, nodeIndices.end());
    std::ranges::sort(nodeIndices);
    return nodeIndices;
}

} // namespace

LatticeView::LatticeView()
{
    setObjectName("lattice");
    setAccessibleName(tr("The best path of types through the sentence"));
}

void LatticeView::showLattice(const Model &model, const Explanation &explanation, const OffsetMap &text, Span focusSpan)
{
    constexpr std::ptrdiff_t columnRadius = 2;
    m_steps.clear();
    QStringList path;
    const auto lattice =
        std::ranges::lower_bound(explanation.lattices, focusSpan.start, {}, [](const Lattice &candidateLattice) {
            return candidateLattice.columns.back().span.start;
        });
    const std::span columns =
        lattice == explanation.lattices.end() ? std::span<const LatticeColumn>() : lattice->columns;
    const std::ptrdiff_t centerIndex = std::ranges::find(columns, focusSpan, &LatticeColumn::span) - columns.begin();
    std::vector<std::size_t> previousIndices;
    for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(0, centerIndex - columnRadius);
         centerIndex < std::ssize(columns) && i < std::min(std::ssize(columns), centerIndex + columnRadius + 1); ++i) {
        const LatticeColumn &column = columns[std::size_t(i)];
        Step &step = m_steps.emplace_back(Step{toQString(text.slice(column.span)).simplified(), i == centerIndex, {}});
        const std::vector<std::size_t> visibleIndices = selectVisibleNodes(column);
        for (const std::size_t nodeIndex : visibleIndices) {
            const LatticeNode &node = column.nodes[nodeIndex];
            Node &displayNode = step.nodes.emplace_back(
                Node{node.type == noId ? tr("No type") : toQString(model.getTypes()[node.type].name),
                     node.marginal,
                     int(nodeIndex) == column.bestNodeIndex,
                     {}});
            for (const std::size_t previousIndex : previousIndices)
                displayNode.transitions.push_back(node.transitions[previousIndex]);
            if (displayNode.isOnBestPath)
                path.append(step.spanText + ": " + displayNode.name);
        }
        previousIndices = visibleIndices;
    }
    setAccessibleDescription(path.join("; "));
    setFixedHeight(int(m_steps.size()) * getStepHeight());
    setVisible(!m_steps.empty());
    update();
}

QRectF LatticeView::getNodeRect(std::size_t stepIndex, std::size_t nodeIndex) const
{
    const double left = width() * labelWidthFraction;
    const double slotWidth = (width() - left) / double(m_steps[stepIndex].nodes.size());
    const double boxWidth = std::min(slotWidth - 4, (width() - left) * 0.6);
    return {left + slotWidth * (double(nodeIndex) + 0.5) - boxWidth / 2, double(stepIndex) * getStepHeight() + 2,
            boxWidth, fontMetrics().height() * 1.9};
}

void LatticeView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont smallFont = font();
    smallFont.setPointSizeF(smallFont.pointSizeF() * 0.85);
    for (std::size_t stepIndex = 0; stepIndex < m_steps.size(); ++stepIndex) {
        QFont labelFont = font();
        labelFont.setBold(m_steps[stepIndex].isFocused);
        painter.setFont(labelFont);
        painter.setPen(palette().color(QPalette::Text));
        const QRectF labelRect(0, getNodeRect(stepIndex, 0).top(), width() * labelWidthFraction - 4,
                               getNodeRect(stepIndex, 0).height());
        painter.drawText(
            labelRect, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(m_steps[stepIndex].spanText, Qt::ElideRight, int(labelRect.width())));
        painter.setFont(smallFont);
        for (std::size_t nodeIndex = 0; nodeIndex < m_steps[stepIndex].nodes.size(); ++nodeIndex) {
            const Node &node = m_steps[stepIndex].nodes[nodeIndex];
            const QRectF nodeRect = getNodeRect(stepIndex, nodeIndex);
            for (std::size_t previousIndex = 0; previousIndex < node.transitions.size(); ++previousIndex) {
                const bool isBestPathEdge =
                    node.isOnBestPath && m_steps[stepIndex - 1].nodes[previousIndex].isOnBestPath;
                painter.setPen(isBestPathEdge ? QPen(theme::getAccentColor(), 3)
                                              : QPen(theme::applyOpacity(theme::getMutedColor(),
                                                                         0.25 + 0.75 * node.transitions[previousIndex]),
                                                     1));
                painter.drawLine(QPointF(getNodeRect(stepIndex - 1, previousIndex).center().x(),
                                         getNodeRect(stepIndex - 1, previousIndex).bottom()),
                                 QPointF(nodeRect.center().x(), nodeRect.top()));
            }
            painter.setPen(node.isOnBestPath ? QPen(theme::getAccentColor(), 2) : QPen(theme::getBorderColor()));
            painter.setBrush(palette().brush(node.isOnBestPath ? QPalette::Highlight : QPalette::Base));
            painter.drawRoundedRect(nodeRect, 5, 5);
            painter.setPen(palette().color(QPalette::Text));
            const QString name =
                painter.fontMetrics().elidedText(node.name.simplified(), Qt::ElideRight, int(nodeRect.width()) - 6);
            painter.drawText(
                nodeRect, Qt::AlignCenter,
                m_steps[stepIndex].nodes.size() == 1 ? name : name + '\n' + QLocale().toString(node.marginal, 'f', 2));
        }
    }
}

bool LatticeView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *helpEvent = static_cast<QHelpEvent *>(event);
    QString toolTipText;
    for (std::size_t stepIndex = 0; stepIndex < m_steps.size(); ++stepIndex) {
        for (std::size_t nodeIndex = 0; nodeIndex < m_steps[stepIndex].nodes.size(); ++nodeIndex) {
            const Node &node = m_steps[stepIndex].nodes[nodeIndex];
            if (!getNodeRect(stepIndex, nodeIndex).contains(helpEvent->pos()))
                continue;
            toolTipText = node.name + '\n' + tr("Probability: %L1").arg(node.marginal, 0, 'f', 3);
            for (std::size_t previousIndex = 0; previousIndex < node.transitions.size(); ++previousIndex)
                toolTipText += '\n' + tr("After %1: %2")
                                          .arg(m_steps[stepIndex - 1].nodes[previousIndex].name,
                                               QLocale().toString(node.transitions[previousIndex], 'f', 3));
        }
    }
    QToolTip::showText(helpEvent->globalPos(), formatPlainToolTip(toolTipText), this);
    return true;
}

} // namespace catscope
