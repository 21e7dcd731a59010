#pragma once

#include "ui/workspaces/annotate/document_text.h"

#include <QFont>
#include <QTextLayout>

#include <memory>

class QPainter;

namespace catscope {

/// Lays out a document lazily, one block at a time, so that only the requested parts incur layout cost. Unlike
/// QTextDocument it preserves the offset of every character, including CRLF. Offsets are in code points.
class DocumentLayout {
public:
    void reset(std::shared_ptr<const DocumentText> text, const QFont &font, int width);

    /// An estimate until every block has been laid out.
    int getHeight() const { return m_blockTops.back(); }
    int getLineHeight() const { return m_lineHeight; }

    /// Lays out the text between the y coordinates `top` and `bottom`, and returns its span. Coordinates below `top`
    /// may change.
    Span layOutRange(int top, int bottom);
    /// Returns the y coordinate of the top of the line that contains `position`.
    int getLineTop(int position);
    /// Estimates the y coordinate of `position` as a fraction of getHeight(), without laying out any text.
    double estimateRelativeY(int position) const;
    int getPositionAt(QPointF point);
    /// Returns one rectangle, of the font's height, for each line that `span` intersects.
    QList<QRectF> getSpanRects(Span span);
    void draw(QPainter &painter, Span visibleRange);

private:
    struct Block {
        Span range; ///< In UTF-16 code units, excluding the line break.
        int lineCount = 1;
        std::unique_ptr<QTextLayout> layout;
    };

    void splitIntoBlocks();
    void updateBlockTops();
    std::size_t findBlockByY(int y) const;
    std::size_t findBlockByOffset(int utf16Offset) const;
    const QTextLayout &getBlockLayout(std::size_t blockIndex);

    std::shared_ptr<const DocumentText> m_text;
    QFont m_font;
    int m_width = 0;
    int m_lineHeight = 1;
    std::vector<Block> m_blocks;
    std::vector<int> m_blockTops{0};
    int m_cachedLayoutCount = 0;
};

} // namespace catscope
