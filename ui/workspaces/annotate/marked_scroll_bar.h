#pragma once

#include <QScrollBar>

namespace catscope {

/// A vertical scroll bar that shows where the links of a document are.
class MarkedScrollBar : public QScrollBar {
public:
    struct Mark {
        double position = 0; ///< From 0 at the top to 1.
        QColor color;
        bool isOpen = false; ///< An open link has a wide mark, and a decided one a narrow mark.
    };

    /// `marks` must be sorted by position.
    void setMarks(std::vector<Mark> marks);
    const std::vector<Mark> &getMarks() const { return m_marks; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<Mark> m_marks;
};

} // namespace catscope
