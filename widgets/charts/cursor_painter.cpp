#include "widgets/charts/cursor_painter.h"

#include "models/text/numbers.h"
#include "widgets/charts/edge_marks.h"
#include "widgets/common/theme.h"

#include <QPainter>

#include <cmath>

namespace stepwatch {
namespace {

QPointF placeOf(const ReadoutRow& row, const Plot& plot) {
    return {plot.axis(Qt::Horizontal).pixelOf(row.x),
            plot.axis(Qt::Vertical).pixelOf(row.smoothed.value_or(row.point.value))};
}

void paintLine(QPainter& painter, const Plot& plot, double x) {
    const double pixel = plot.axis(Qt::Horizontal).pixelOf(x);
    if (pixel >= plot.area().left() && pixel <= plot.area().right() + 1) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(theme::mutedText(plot.palette()), 0));
        painter.drawLine(QLineF(pixel, plot.area().top(), pixel, plot.area().bottom()));
    }
}

/// False if it lies out of sight.
bool paintDot(QPainter& painter, const Plot& plot, const ReadoutRow& row) {
    const QPointF center = placeOf(row, plot);
    if (!std::isfinite(row.point.value) || !QRectF(plot.area()).contains(center)) {
        return false;
    }
    const double radius = row.isUnderCursor ? 4.5 : 3.5;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(plot.palette().color(QPalette::Base));
    painter.setBrush(row.color);
    painter.drawEllipse(center, radius, radius);
    return true;
}

void paintValue(QPainter& painter, const Plot& plot, const ReadoutRow& row) {
    const QString text = formatValue(row.smoothed.value_or(row.point.value), 5);
    const QPointF center = placeOf(row, plot);
    QRectF box({}, QFontMetricsF(plot.font()).size(0, text) + QSizeF(theme::kGap, 0));
    box.moveBottomLeft(center + QPointF(theme::kSmallGap, -theme::kSmallGap));
    if (box.right() > plot.area().right()) {
        box.moveRight(center.x() - theme::kSmallGap);
    }
    box.moveTop(std::max<double>(box.top(), plot.area().top()));
    painter.fillRect(box, plot.palette().alternateBase());
    painter.setFont(plot.font());
    painter.setPen(plot.palette().color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

void paintCursor(QPainter& painter, const Plot& plot, const std::vector<ReadoutRow>& rows) {
    constexpr std::size_t kMostDots = 12;
    const auto pointed = std::ranges::find_if(rows, &ReadoutRow::isUnderCursor);
    paintLine(painter, plot, pointed->x);
    for (const ReadoutRow& row : std::span(rows).first(rows.size() <= kMostDots ? rows.size() : 0)) {
        paintDot(painter, plot, row);
    }
    paintDot(painter, plot, *pointed);
}

void paintSharedCursor(QPainter& painter, const ChartFrame& frame, const Plot& plot, const Pointer& pointer) {
    constexpr int kMostValues = 3;
    if (!pointer.x) {
        return;
    }
    paintLine(painter, plot, *pointer.x);
    int values = 0;
    for (const PlottedCurve& plotted : frame.curves) {
        if ((frame.curves.size() == 1 || plotted.curve.isAmong(pointer.runIds)) && values++ < kMostValues) {
            if (const ReadoutRow row = rowAt(plotted, plotted.scale.keyAt(*pointer.x));
                paintDot(painter, plot, row)) {
                paintValue(painter, plot, row);
            }
        }
    }
}

std::vector<MarkLabel> placeMarks(const std::vector<ChartMark>& marks, const Canvas& canvas,
                                  std::vector<QRectF> taken) {
    const QRectF area = canvas.area;
    std::vector<MarkLabel> placed;
    for (const ChartMark& mark : marks) {
        const double pixel = canvas.x.pixelOf(static_cast<double>(mark.step));
        if (pixel < area.left() - 1 || pixel > area.right() + 1) {
            continue;
        }
        const double x = std::clamp(pixel, area.left(), area.right() - 1);
        QRectF box({x + 1, area.top()},
                   QFontMetricsF(canvas.font).size(0, mark.label) + QSizeF(theme::kGap, 0));
        if (box.right() > area.right()) {
            box.moveRight(x);
        }
        while (std::ranges::any_of(taken, [&box](const QRectF& other) { return other.intersects(box); })) {
            box.translate(0, theme::kSmallGap);
        }
        const bool isRepeated = std::ranges::any_of(placed, [&](const MarkLabel& other) {
            return other.mark.label == mark.label && !other.box.isNull() &&
                   std::abs(other.x - x) < box.width();
        });
        const bool fits = !mark.label.isEmpty() && !isRepeated && box.bottom() <= area.center().y();
        placed.push_back({mark, x, fits ? taken.emplace_back(box) : QRectF()});
    }
    return placed;
}

void paintMarks(QPainter& painter, const ChartFrame& frame, const Canvas& canvas,
                const std::vector<ChartMark>& marks) {
    if (marks.empty()) {
        return;
    }
    const EdgeMarks edges(curvesAmong(frame), canvas);
    const std::vector<MarkLabel> placed = placeMarks(marks, canvas, edges.boxes());
    painter.setFont(canvas.font);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& [mark, x, box] : placed) {
        double top = canvas.area.top();
        for (const QRectF& other : edges.boxes()) {
            top = other.left() <= x && x <= other.right() && other.top() < canvas.area.center().y()
                      ? std::max(top, other.bottom())
                      : top;
        }
        painter.setPen(QPen(mark.color, 0, Qt::DashLine));
        painter.drawLine(QLineF(x, top, x, canvas.area.bottom()));
    }
    for (const auto& [mark, x, box] : placed) {
        if (!box.isNull()) {
            painter.setPen(mark.color);
            painter.fillRect(box, theme::blend(canvas.background, mark.color, 0.14F));
            painter.drawText(box, Qt::AlignCenter, mark.label);
        }
    }
}

} // namespace stepwatch
