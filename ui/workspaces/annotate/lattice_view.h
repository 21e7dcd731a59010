#pragma once

#include "core/linking/explanation.h"
#include "core/model/model.h"
#include "core/text/offset_map.h"

#include <QWidget>

namespace catscope {

/// Draws the semantic type lattice of a sentence, one row per mention, and highlights the best path.
class LatticeView : public QWidget {
    Q_OBJECT

public:
    LatticeView();

    /// Shows the mentions around `focusSpan`. Hides the widget if no lattice contains that span.
    void showLattice(const Model &model, const Explanation &explanation, const OffsetMap &text, Span focusSpan);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    struct Node {
        QString name;
        double marginal = 0;
        bool isOnBestPath = false;
        std::vector<double> transitions; ///< Probability from each visible node of the previous step.
    };
    struct Step {
        QString spanText;
        bool isFocused = false;
        std::vector<Node> nodes;
    };

    QRectF getNodeRect(std::size_t stepIndex, std::size_t nodeIndex) const;
    int getStepHeight() const { return fontMetrics().height() * 3; }

    std::vector<Step> m_steps;
};

} // namespace catscope
