#include "ui/workspaces/annotate/marked_scroll_bar.h"

#include <QPainter>

namespace catscope {

void MarkedScrollBar::setMarks(std::vector<Mark> marks)
{
    m_marks = std::move(marks);
    update();
}

void MarkedScrollBar::paintEvent(QPaintEvent *event)
{
    QScrollBar::paintEvent(event);
    if (maximum() == 0)
        return;
    constexpr int markHeight = 2;
    QPainter painter(this);
    std::array<int, 2> nextFreeTops{}; // For decided and open links. A mark that would be covered is not painted.
    for (const Mark &mark : m_marks) {
        const int top = int(mark.position * (height() - markHeight));
        if (int &nextFreeTop = nextFreeTops[mark.isOpen ? 1 : 0]; top >= nextFreeTop) {
            painter.fillRect(1, top, mark.isOpen ? width() - 2 : 3, markHeight, mark.color);
            nextFreeTop = top + markHeight;
        }
    }
}

} // namespace catscope
