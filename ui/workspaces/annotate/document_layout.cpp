#include "ui/workspaces/annotate/document_layout.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace catscope {
namespace {

// A block is laid out in one pass, so a longer paragraph is split, at a sentence boundary if possible.
constexpr int maxLayoutBlockLength = 6000;

int findBlockBreak(QStringView paragraph)
{
    const QStringView tail = paragraph.first(maxLayoutBlockLength).last(maxLayoutBlockLength / 4);
    qsizetype breakIndex = tail.lastIndexOf(u". ") + 1;
    if (breakIndex <= 0)
        breakIndex = tail.lastIndexOf(' ');
    if (breakIndex < 0)
        return paragraph[maxLayoutBlockLength].isLowSurrogate() ? maxLayoutBlockLength - 1 : maxLayoutBlockLength;
    return int(maxLayoutBlockLength - tail.size() + breakIndex + 1);
}

} // namespace

void DocumentLayout::reset(std::shared_ptr<const DocumentText> text, const QFont &font, int width)
{
    m_text = std::move(text);
    m_font = font;
    m_width = std::max(width, 50);
    m_lineHeight = qRound(QFontMetricsF(font).height() * 1.9); // Leaves room for the labels above spans.
    m_cachedLayoutCount = 0;
    splitIntoBlocks();
    updateBlockTops();
}

void DocumentLayout::splitIntoBlocks()
{
    const QStringView text = m_text->getUtf16();
    const double charactersPerLine = m_width / QFontMetricsF(m_font).horizontalAdvance("the patient was seen") * 20;
    const auto addBlock = [&](int start, int end) {
        m_blocks.push_back({{start, end}, 1 + int((end - start) / charactersPerLine), nullptr});
    };
    m_blocks.clear();
    for (int start = 0; start <= text.size();) {
        const int end =
            int(std::find_if(text.begin() + start, text.end(), [](QChar c) { return c == '\n' || c == '\r'; }) -
                text.begin());
        while (end - start > maxLayoutBlockLength) {
            const int nextStart = start + findBlockBreak(text.sliced(start));
            addBlock(std::exchange(start, nextStart), nextStart);
        }
        addBlock(start, end);
        start = end + (text.sliced(end).startsWith(u"\r\n") ? 2 : 1);
    }
}

void DocumentLayout::updateBlockTops()
{
    m_blockTops.resize(m_blocks.size() + 1);
    for (std::size_t i = 0; i < m_blocks.size(); ++i) {
        const qint64 height =
            m_blocks[i].range.isEmpty() ? m_lineHeight / 2 : qint64(m_blocks[i].lineCount) * m_lineHeight;
        m_blockTops[i + 1] = int(std::min<qint64>(m_blockTops[i] + height, std::numeric_limits<int>::max() / 2));
    }
}

std::size_t DocumentLayout::findBlockByY(int y) const
{
    return std::size_t(std::upper_bound(m_blockTops.begin() + 1, m_blockTops.end() - 1, y) - m_blockTops.begin() - 1);
}

std::size_t DocumentLayout::findBlockByOffset(int utf16Offset) const
{
    return std::size_t(std::ranges::upper_bound(m_blocks, std::max(utf16Offset, 0), {},
                                                [](const Block &block) { return block.range.start; }) -
                       m_blocks.begin() - 1);
}

const QTextLayout &DocumentLayout::getBlockLayout(std::size_t blockIndex)
{
    Block &block = m_blocks[blockIndex];
    if (block.layout)
        return *block.layout;
    block.layout =
        std::make_unique<QTextLayout>(m_text->getUtf16().sliced(block.range.start, block.range.getLength()), m_font);
    ++m_cachedLayoutCount;
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    block.layout->setTextOption(option);
    block.layout->setCacheEnabled(true);
    block.layout->beginLayout();
    const QFontMetricsF metrics(m_font);
    const double baseline = std::round((m_lineHeight - metrics.height()) / 2 + metrics.ascent());
    int lineCount = 0;
    for (QTextLine line; (line = block.layout->createLine()).isValid(); ++lineCount) {
        line.setLineWidth(m_width);
        line.setPosition({0, lineCount * m_lineHeight + baseline - line.ascent()});
    }
    block.layout->endLayout();
    if (std::exchange(block.lineCount, lineCount) != lineCount)
        updateBlockTops();
    return *block.layout;
}

Span DocumentLayout::layOutRange(int top, int bottom)
{
    constexpr int maxCachedLayoutCount = 500;
    if (m_cachedLayoutCount > maxCachedLayoutCount) {
        for (Block &block : m_blocks)
            block.layout.reset();
        m_cachedLayoutCount = 0;
    }
    for (std::size_t blockIndex = findBlockByY(top); blockIndex < m_blocks.size() && m_blockTops[blockIndex] <= bottom;
         ++blockIndex)
        getBlockLayout(blockIndex);

    const auto getLineRangeAt = [this](int y) {
        const std::size_t blockIndex = findBlockByY(y);
        const QTextLayout &layout = getBlockLayout(blockIndex);
        const QTextLine line =
            layout.lineAt(std::clamp((y - m_blockTops[blockIndex]) / m_lineHeight, 0, layout.lineCount() - 1));
        const int start = m_blocks[blockIndex].range.start + line.textStart();
        return Span{start, start + line.textLength()};
    };
    return m_text->getOffsets().fromUtf16(Span{getLineRangeAt(top).start, getLineRangeAt(bottom).end});
}

int DocumentLayout::getLineTop(int position)
{
    const int utf16Offset = m_text->getOffsets().toUtf16(position);
    const std::size_t blockIndex = findBlockByOffset(utf16Offset);
    const Span range = m_blocks[blockIndex].range;
    const QTextLine line =
        getBlockLayout(blockIndex).lineForTextPosition(std::min(utf16Offset, range.end) - range.start);
    return m_blockTops[blockIndex] + (line.isValid() ? line.lineNumber() * m_lineHeight : 0);
}

double DocumentLayout::estimateRelativeY(int position) const
{
    const int utf16Offset = m_text->getOffsets().toUtf16(position);
    const std::size_t blockIndex = findBlockByOffset(utf16Offset);
    const Span range = m_blocks[blockIndex].range;
    const double fraction = std::min(1.0, double(utf16Offset - range.start) / std::max(range.getLength(), 1));
    return std::lerp(double(m_blockTops[blockIndex]), double(m_blockTops[blockIndex + 1]), fraction) /
           std::max(getHeight(), 1);
}

int DocumentLayout::getPositionAt(QPointF point)
{
    const std::size_t blockIndex = findBlockByY(int(point.y()));
    const QTextLayout &layout = getBlockLayout(blockIndex);
    const QTextLine line =
        layout.lineAt(std::clamp((int(point.y()) - m_blockTops[blockIndex]) / m_lineHeight, 0, layout.lineCount() - 1));
    return m_text->getOffsets().fromUtf16(m_blocks[blockIndex].range.start + line.xToCursor(point.x()));
}

QList<QRectF> DocumentLayout::getSpanRects(Span span)
{
    const Span utf16Span = m_text->getOffsets().toUtf16(span);
    const double fontHeight = std::ceil(QFontMetricsF(m_font).height());
    QList<QRectF> rects;
    for (std::size_t blockIndex = findBlockByOffset(utf16Span.start);
         blockIndex < m_blocks.size() && m_blocks[blockIndex].range.start < utf16Span.end; ++blockIndex) {
        const QTextLayout &layout = getBlockLayout(blockIndex);
        const int offset = m_blocks[blockIndex].range.start;
        for (int lineIndex = std::max(0, layout
                                             .lineForTextPosition(std::clamp(utf16Span.start - offset, 0,
                                                                             m_blocks[blockIndex].range.getLength()))
                                             .lineNumber());
             lineIndex < layout.lineCount(); ++lineIndex) {
            const QTextLine line = layout.lineAt(lineIndex);
            const int start = std::max(utf16Span.start - offset, line.textStart());
            const int end = std::min(utf16Span.end - offset, line.textStart() + line.textLength());
            if (start >= end)
                break;
            const double left = line.cursorToX(start);
            const double right = line.cursorToX(end - 1, QTextLine::Trailing);
            rects.append(
                {std::min(left, right),
                 m_blockTops[blockIndex] + lineIndex * m_lineHeight + std::round((m_lineHeight - fontHeight) / 2),
                 std::abs(right - left), fontHeight});
        }
    }
    return rects;
}

void DocumentLayout::draw(QPainter &painter, Span visibleRange)
{
    const Span utf16Span = m_text->getOffsets().toUtf16(visibleRange);
    for (std::size_t blockIndex = findBlockByOffset(utf16Span.start); blockIndex <= findBlockByOffset(utf16Span.end);
         ++blockIndex) {
        const QTextLayout &layout = getBlockLayout(blockIndex);
        for (int lineIndex = 0; lineIndex < layout.lineCount(); ++lineIndex) {
            const QTextLine line = layout.lineAt(lineIndex);
            const int start = m_blocks[blockIndex].range.start + line.textStart();
            if (utf16Span.overlaps({start, start + line.textLength()}))
                line.draw(&painter, QPointF(0, m_blockTops[blockIndex]));
        }
    }
}

} // namespace catscope
