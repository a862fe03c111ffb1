#pragma once

#include <QProxyStyle>

namespace gpuwiz
{

// A button with this property is filled with the accent.
inline constexpr const char *primaryProperty = "primary";

// Fusion without its gradients, in the theme's colours.
class FlatStyle : public QProxyStyle
{
public:
    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override;
};

// A rounded box with a crisp one-pixel border. Either colour may be transparent.
void paintBox(QPainter &painter, const QRectF &rect, const QColor &fill, const QColor &border,
              qreal radius = 6);

} // namespace gpuwiz
