#pragma once

#include <QProxyStyle>

namespace catscope {

/// Fusion style with check boxes, combo boxes and spin boxes that match the style sheet's buttons. Fusion's own borders
/// are darker than the window background, which makes them invisible in the dark theme.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
};

} // namespace catscope
