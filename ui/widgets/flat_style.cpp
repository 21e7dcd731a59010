#include "ui/widgets/flat_style.h"

#include <QPainter>
#include <QStyleOption>

namespace catscope {
namespace {

bool hasStyleState(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

void paintFrame(QPainter &painter, const QStyleOption &option, QPalette::ColorRole backgroundRole, double radius)
{
    const bool isEnabled = hasStyleState(option, QStyle::State_Enabled);
    const bool isAccented = backgroundRole == QPalette::Link || hasStyleState(option, QStyle::State_HasFocus);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.palette.color(!isEnabled ? QPalette::Mid : isAccented ? QPalette::Link : QPalette::Dark));
    painter.setBrush(option.palette.brush(isEnabled ? backgroundRole : QPalette::Window));
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

/// The points of `stroke` are fractions of `size`, relative to the center of `rect`.
void paintStroke(QPainter &painter, const QRectF &rect, const QPolygonF &stroke, double size, const QColor &color)
{
    painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QTransform::fromScale(size, size).map(stroke).translated(rect.center()));
}

void paintArrow(QPainter &painter, const QStyleOption &option, const QRect &rect, bool isPointingUp)
{
    paintStroke(painter, rect, {{{-1, -0.5}, {0, 0.5}, {1, -0.5}}}, isPointingUp ? -3.5 : 3.5,
                option.palette.color(QPalette::Text));
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool isChecked = hasStyleState(*option, State_On);
    painter->save();
    paintFrame(*painter, *option, isChecked ? QPalette::Link : QPalette::Base, 3);
    if (isChecked)
        paintStroke(*painter, option->rect, {{{-0.25, 0}, {-0.07, 0.2}, {0.25, -0.2}}}, option->rect.height(),
                    option->palette.color(hasStyleState(*option, State_Enabled) ? QPalette::Base : QPalette::Text));
    painter->restore();
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    if (control != CC_ComboBox && control != CC_SpinBox)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    const auto getSubControlRect = [&](SubControl subControl) {
        return subControlRect(control, option, subControl, widget);
    };
    painter->save();
    paintFrame(*painter, *option, QPalette::Base, 5);
    paintArrow(*painter, *option, getSubControlRect(control == CC_ComboBox ? SC_ComboBoxArrow : SC_SpinBoxDown), false);
    if (control == CC_SpinBox)
        paintArrow(*painter, *option, getSubControlRect(SC_SpinBoxUp), true);
    painter->restore();
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    const QSize defaultSize = QProxyStyle::sizeFromContents(type, option, contents, widget);
    return type == CT_ComboBox || type == CT_SpinBox ? defaultSize.expandedTo({0, option->fontMetrics.height() + 12})
                                                     : defaultSize;
}

} // namespace catscope
