#include "widgets/common/flat_shapes.h"

#include "widgets/common/theme.h"

#include <QPainter>

#include <algorithm>

namespace stepwatch::flat {
namespace {

constexpr float kHoverShade = 0.06F;
constexpr float kPressShade = 0.13F;

bool isEnabled(const QStyleOption& option) {
    return option.state.testFlag(QStyle::State_Enabled);
}

bool isHovered(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_Enabled | QStyle::State_MouseOver);
}

bool hasKeyboardFocus(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

QColor accentOf(const QStyleOption& option) {
    return isEnabled(option) ? theme::accent(option.palette) : theme::border(option.palette);
}

QColor edgeOf(const QStyleOption& option) {
    return !isEnabled(option) ? theme::hairline(option.palette)
           : isHovered(option)
               ? theme::blend(theme::border(option.palette), theme::mutedText(option.palette), 0.5F)
               : theme::border(option.palette);
}

void drawRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                 const QColor& edge) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(edge.isValid() ? rect.adjusted(0.5, 0.5, -0.5, -0.5) : rect, radius, radius);
    painter.restore();
}

void drawStroke(QPainter& painter, const QPolygonF& points, const QColor& color, double width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

} // namespace

void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge) {
    drawRounded(painter, rect, std::min({1.0 * theme::kRadius, rect.width() / 2, rect.height() / 2}), fill,
                edge);
}

void drawRule(QPainter& painter, const QStyleOption& option) {
    painter.fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()),
                     theme::hairline(option.palette));
}

void drawChevron(QPainter& painter, const QStyleOption& option, const QRectF& rect, Qt::ArrowType direction) {
    QTransform place = QTransform::fromTranslate(rect.center().x(), rect.center().y());
    place.rotate(direction == Qt::UpArrow      ? 180
                 : direction == Qt::LeftArrow  ? 90
                 : direction == Qt::RightArrow ? -90
                                               : 0);
    drawStroke(painter, place.map(QPolygonF({{-3.5, -1.75}, {0, 1.75}, {3.5, -1.75}})),
               isEnabled(option) ? theme::mutedText(option.palette) : theme::border(option.palette), 1.4);
}

void drawButton(QPainter& painter, const QStyleOption& option, Emphasis emphasis) {
    const QPalette& palette = option.palette;
    const QColor base = palette.color(QPalette::Base);
    if (emphasis == Emphasis::Primary) {
        drawBox(painter, option.rect, theme::accent(palette));
    } else if (option.state.testFlag(QStyle::State_On)) {
        drawBox(painter, option.rect, theme::blend(base, accentOf(option), 0.16F),
                emphasis == Emphasis::Flat ? QColor() : accentOf(option));
    } else if (emphasis == Emphasis::Usual) {
        drawBox(painter, option.rect, theme::isDark(palette) ? theme::shade(palette, kHoverShade) : base,
                edgeOf(option));
    }
    if (const bool isPressed = option.state.testFlag(QStyle::State_Sunken); isPressed || isHovered(option)) {
        drawBox(painter, option.rect, theme::shade(palette, isPressed ? kPressShade : kHoverShade));
    }
    if (hasKeyboardFocus(option)) {
        drawBox(painter, option.rect, {}, theme::accent(palette));
        drawBox(painter, option.rect.adjusted(1, 1, -1, -1), {},
                emphasis == Emphasis::Primary ? QColor(Qt::white) : theme::accent(palette));
    }
}

void drawField(QPainter& painter, const QStyleOption& option) {
    drawBox(painter, option.rect, option.palette.color(QPalette::Base),
            option.state.testFlag(QStyle::State_HasFocus) ? accentOf(option) : edgeOf(option));
}

void drawCheck(QPainter& painter, const QStyleOption& option, bool isRound) {
    constexpr double kSide = 14;
    const QPoint corner = option.rect.center() - QPoint(6, 6);
    const QRectF box(corner, QSizeF(kSide, kSide));
    const bool isOn = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor edge = isEnabled(option)
                            ? theme::blend(edgeOf(option), theme::mutedText(option.palette), 0.5F)
                            : edgeOf(option);
    drawRounded(painter, box, isRound ? kSide / 2 : 3,
                isOn ? accentOf(option) : option.palette.color(QPalette::Base), isOn ? QColor() : edge);
    if (isOn && isRound) {
        drawRounded(painter, box.adjusted(4, 4, -4, -4), 3, Qt::white, {});
    } else if (isOn) {
        const QPolygonF sign = option.state.testFlag(QStyle::State_NoChange)
                                   ? QPolygonF(QList<QPointF>{{4, 7}, {10, 7}})
                                   : QPolygonF(QList<QPointF>{{3.5, 7.3}, {6, 9.8}, {10.5, 4.5}});
        drawStroke(painter, sign.translated(corner), Qt::white, 1.7);
    }
}

void drawTab(QPainter& painter, const QStyleOption& option) {
    constexpr int kUnderline = 2;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(
            option.rect.adjusted(theme::kGap, option.rect.height() - kUnderline, -theme::kGap, 0),
            theme::accent(option.palette));
    } else if (isHovered(option)) {
        drawBox(painter, option.rect.adjusted(2, theme::kSmallGap, -2, -theme::kSmallGap),
                theme::shade(option.palette, kHoverShade));
    }
}

void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRectF& groove,
                const QRectF& handle) {
    constexpr double kKnob = 14;
    const bool isHorizontal = option.orientation == Qt::Horizontal;
    QRectF track({}, isHorizontal ? QSizeF(groove.width(), 4) : QSizeF(4, groove.height()));
    track.moveCenter(isHorizontal ? QPointF(groove.center().x(), handle.center().y())
                                  : QPointF(handle.center().x(), groove.center().y()));
    drawBox(painter, track, theme::border(option.palette));
    if (isHorizontal) {
        track.setRight(handle.center().x());
        drawBox(painter, track, accentOf(option));
    }
    QRectF knob(0, 0, kKnob, kKnob);
    knob.moveCenter(handle.center());
    drawRounded(painter, knob, kKnob / 2,
                hasKeyboardFocus(option) ? option.palette.color(QPalette::Base) : accentOf(option),
                accentOf(option));
}

} // namespace stepwatch::flat
