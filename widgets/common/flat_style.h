#pragma once

#include <QProxyStyle>

class QStyleOptionToolButton;

namespace stepwatch {

/// Draws Qt's controls flat, with the tokens of theme.h. Fusion does the rest.
class FlatStyle : public QProxyStyle {
public:
    /// The property of a button that is filled with the accent, as a dialog's default button is.
    static constexpr const char* kIsPrimary = "isPrimary";

    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;

private:
    void drawToolButton(QStyleOptionToolButton option, QPainter& painter, const QWidget* widget) const;
};

} // namespace stepwatch
