#pragma once

#include "core/relations/selection.h"

#include <QWidget>

namespace catscope {

using AnalysisPtr = std::shared_ptr<const relations::Analysis>;

/// Draws one concept with its incoming relations on the left and its outgoing relations on the right.
class ConceptGraph : public QWidget {
    Q_OBJECT

public:
    ConceptGraph();

    void showNeighborhood(AnalysisPtr analysis, relations::Index centerEntity,
                          std::array<std::vector<relations::ResultItem>, 2> sides);
    relations::Index getCenterEntity() const { return m_centerEntity; }
    QRectF getNodeRect(int side, int row) const;

signals:
    void entitySelected(catscope::relations::Index entity);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    using NodeIndex = std::pair<int, int>; ///< Side and row.

    int getRowCount(int side) const { return int(m_sides[side].size()); }
    const relations::ResultItem &getItem(NodeIndex nodeIndex) const
    {
        return m_sides[nodeIndex.first][nodeIndex.second];
    }
    relations::Index getEntity(NodeIndex nodeIndex) const;
    std::optional<NodeIndex> findNodeAt(QPointF position) const;
    QString getNodeDescription(NodeIndex nodeIndex) const;
    QRectF getCenterRect() const;
    void drawNode(QPainter &painter, NodeIndex nodeIndex) const;

    AnalysisPtr m_analysis;
    relations::Index m_centerEntity = noId;
    std::array<std::vector<relations::ResultItem>, 2> m_sides;
    NodeIndex m_focusedNode;
};

} // namespace catscope
