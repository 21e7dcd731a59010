#pragma once

#include "core/model/meta_classifier.h"
#include "ui/workspaces/annotate/document_layout.h"
#include "ui/workspaces/annotate/marked_scroll_bar.h"
#include "ui/workspaces/annotate/span_painter.h"

#include <QAbstractScrollArea>

namespace catscope {

struct TokenAttribution {
    Span span;
    double strength = 0;
};

/// A span from another source, such as gold.
struct ReferenceMark {
    Span span;
    QString label; ///< Empty if a link agrees with it.
};

/// Draws a document as plain text with its spans. It does not modify the document; user input is reported through
/// signals.
class DocumentView : public QAbstractScrollArea {
    Q_OBJECT
public:
    DocumentView();

    void setText(std::shared_ptr<const DocumentText> text);
    /// `spans` must be sorted by start offset.
    void setSpans(std::vector<SpanDecoration> spans);
    void setCurrentIndex(int index);
    void setSelection(Span selection);
    void setAttributions(std::vector<TokenAttribution> attributions);
    /// `headings` must be sorted and disjoint.
    void setSectionHeadings(std::vector<Span> headings);
    void setEvidence(std::vector<MetaEvidence> evidence);
    void setReferenceMarks(std::vector<ReferenceMark> marks);
    /// `provider` returns the text that is drawn above a span. It is called only for visible spans.
    void setLabelProvider(std::function<QString(int index)> provider) { m_labelProvider = std::move(provider); }
    /// `snapper` adjusts a range while it is selected with the mouse.
    void setSelectionSnapper(std::function<Span(Span)> snapper) { m_selectionSnapper = std::move(snapper); }
    void setToolTipProvider(std::function<QString(int index)> provider) { m_toolTipProvider = std::move(provider); }

    const DocumentText &getText() const { return *m_text; }
    int getCurrentIndex() const { return m_currentIndex; }
    Span getSelectedSpan() const
    {
        return m_selection.isEmpty() && getCurrentSpan() ? getCurrentSpan()->span : m_selection;
    }
    QString getToolTip(int index) const { return m_toolTipProvider ? m_toolTipProvider(index) : QString(); }
    QString getLabel(int index) const { return m_labelProvider ? m_labelProvider(index) : QString(); }
    const std::vector<Span> &getSectionHeadings() const { return m_sectionHeadings; }
    const std::vector<MetaEvidence> &getEvidence() const { return m_evidence; }
    const std::vector<ReferenceMark> &getReferenceMarks() const { return m_referenceMarks; }
    int getPositionAt(QPointF point) { return m_layout.getPositionAt(point - getOrigin()); }
    const std::vector<SpanDecoration> &getSpans() const { return m_spans; }
    const std::vector<TokenAttribution> &getAttributions() const { return m_attributions; }
    /// Scrolls `span` into view, unless it and a few lines of context are already visible.
    void scrollToSpan(Span span);
    /// Returns the rectangles of `span` in viewport coordinates.
    QList<QRectF> getSpanRects(Span span);
    /// Like getSpanRects(), but omits the gaps between the fragments of a discontinuous span.
    QList<QRectF> getDecorationRects(const SpanDecoration &decoration);

signals:
    void spanClicked(int index);
    void textSelected(catscope::Span selection);
    void boundariesDragged(catscope::Span span);
    /// Emitted after the span under the pointer has been selected.
    void contextMenuRequested(QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    struct DragState {
        int anchor = 0;
        QPoint startPoint;
        bool isBoundaryDrag = false;
        bool hasMoved = false;
    };

    void relayout();
    void updateScrollRange();
    void updateScrollBarMarks();
    QPointF getOrigin() const;
    Span layOutVisibleRange();
    /// These return rectangles in layout coordinates.
    QList<QRectF> getLayoutRects(Span span, Span visibleRange);
    QList<QRectF> getLayoutRects(const SpanDecoration &decoration, Span visibleRange);
    void paintContextBackground(QPainter &painter, Span visibleRange);
    void paintReferences(QPainter &painter, Span visibleRange);
    void paintText(QPainter &painter, Span visibleRange);
    const SpanDecoration *getCurrentSpan() const;
    std::vector<int> findSpansAt(QPointF point);
    /// If `point` is on a boundary of the current span, returns the offset of the opposite boundary.
    std::optional<int> findBoundaryDragAnchor(QPointF point);
    bool handleSelectionKey(const QKeyEvent &event);

    std::shared_ptr<const DocumentText> m_text = std::make_shared<DocumentText>();
    DocumentLayout m_layout;
    std::vector<SpanDecoration> m_spans;
    std::vector<TokenAttribution> m_attributions;
    int m_currentIndex = -1;
    Span m_selection;
    std::optional<DragState> m_drag;
    std::function<QString(int)> m_toolTipProvider;
    std::function<QString(int)> m_labelProvider;
    std::function<Span(Span)> m_selectionSnapper = [](Span span) { return span; };
    std::vector<Span> m_sectionHeadings;
    std::vector<MetaEvidence> m_evidence;
    std::vector<ReferenceMark> m_referenceMarks;
    MarkedScrollBar *m_scrollBar = new MarkedScrollBar;
    int m_margin = 0;
};

} // namespace catscope
