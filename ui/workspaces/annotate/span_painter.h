#pragma once

#include "core/corpus/document.h"

#include <QColor>
#include <QIcon>
#include <QRectF>

class QPainter;

namespace catscope {

/// How a link under the preview options differs from the link under the model's options.
enum class PreviewDiff : std::uint8_t { None, Changed, Removed };

struct SpanDecoration {
    Span span;
    QColor color;
    Verdict verdict = Verdict::Unreviewed;
    PreviewDiff previewDiff = PreviewDiff::None;
    bool isDimmed = false;
    bool isPropagated = false;
    std::vector<Span> fragments{}; ///< If not empty, only these parts of `span` are drawn.
    int underlineLevel = 0;        ///< Overlapping spans are underlined at different vertical offsets.
};

/// `spans` must be sorted by start offset.
void assignUnderlineLevels(std::vector<SpanDecoration> &spans);

/// If `isFilled` is false, only the underline is drawn, so that the attribution colors of context tokens stay visible.
void paintSpanBackground(QPainter &painter, const SpanDecoration &span, const QList<QRectF> &rects, bool isCurrent,
                         bool isFilled);
void paintSpanForeground(QPainter &painter, const SpanDecoration &span, const QList<QRectF> &rects, bool isCurrent);
/// Draws `label` above the start of `rects`. `previousLabelRect` is the result for the preceding span, which the label
/// must not overlap. Returns the label's rectangle.
QRectF paintSpanLabel(QPainter &painter, const QList<QRectF> &rects, const QString &label,
                      const QRectF &previousLabelRect);
void paintSectionHeading(QPainter &painter, const QList<QRectF> &rects);
/// Draw the phrase that determines a meta-annotation value, and the text that it governs.
void paintTrigger(QPainter &painter, const QList<QRectF> &rects);
void paintScope(QPainter &painter, const QList<QRectF> &rects);
/// `attribution` ranges from -1 (favors the competing candidate) to 1 (favors the best candidate).
void paintAttribution(QPainter &painter, const QList<QRectF> &rects, double attribution);

} // namespace catscope
