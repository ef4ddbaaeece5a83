#include "widgets/table/parallel_lines.h"

#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"

#include <QPainter>

#include <cmath>

namespace stepwatch {
namespace {

/// Wide pens are slow.
constexpr qsizetype kMostWideLines = 100;

} // namespace

QPointF ParallelLines::positionOf(std::size_t axis, std::optional<double> place) const {
    const std::size_t count = plot->axes().size();
    const double across = count > 1 ? static_cast<double>(axis) / static_cast<double>(count - 1) : 0.5;
    return {std::round(std::lerp(area.left(), area.right(), across)) + 0.5,
            place ? std::lerp(area.bottom(), area.top(), *place) : yOfNone};
}

QPolygonF ParallelLines::pathOf(const ParallelPlot::Line& line) const {
    QPolygonF path;
    path.reserve(std::ssize(line.places));
    for (std::size_t axis = 0; axis < line.places.size(); ++axis) {
        path << positionOf(axis, line.places[axis]);
    }
    return path;
}

bool ParallelLines::isKept(const ParallelPlot::Line& line) const {
    if (!band) {
        return line.passesFilter;
    }
    const std::optional<double> place = line.places[band->axis];
    return place && *place >= band->lowest && *place <= band->highest;
}

QColor ParallelLines::colorOf(const ParallelPlot::Line& line) const {
    return colors.value(line.runId, colorOfChoice(line.choice, palette));
}

void ParallelLines::paintAll(QPainter& painter) const {
    const double width = std::ssize(plot->lines()) <= kMostWideLines ? 1.5 : 0;
    for (const bool paintsKept : {false, true}) {
        for (const ParallelPlot::Line& line : plot->lines()) {
            if (isKept(line) == paintsKept) {
                QColor color = paintsKept ? colorOf(line) : theme::hairline(palette);
                color.setAlphaF(paintsKept ? 0.85F : 1);
                painter.setPen(QPen(color, width));
                painter.drawPolyline(pathOf(line));
            }
        }
    }
}

void ParallelLines::paintRaised(QPainter& painter, const QSet<QString>& runIds) const {
    for (const ParallelPlot::Line& line : plot->lines()) {
        if (runIds.contains(line.runId) && isKept(line)) {
            painter.setPen(QPen(colorOf(line), runIds.size() <= kMostWideLines ? 2.5 : 0));
            painter.drawPolyline(pathOf(line));
        }
    }
}

} // namespace stepwatch
