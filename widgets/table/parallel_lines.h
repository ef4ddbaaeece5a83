#pragma once

#include "models/compare/parallel_plot.h"

#include <QPalette>
#include <QPolygonF>

class QPainter;

namespace stepwatch {

/// The lines of a parallel plot as they lie in a widget. A plain value, so that a worker can paint it.
struct ParallelLines {
    /// While the user drags along an axis, it decides in place of the filter.
    struct Band {
        std::size_t axis = 0;
        double lowest = 0;
        double highest = 0;

        bool operator==(const Band&) const = default;
    };

    std::shared_ptr<const ParallelPlot> plot;
    QRectF area;
    /// Where the runs without a value lie.
    double yOfNone = 0;
    QPalette palette;
    /// See RunView::ownColors.
    QHash<QString, QColor> colors;
    std::optional<Band> band;

    QPointF positionOf(std::size_t axis, std::optional<double> place) const;
    QPolygonF pathOf(const ParallelPlot::Line& line) const;
    /// Those that are left out lie below, in grey.
    void paintAll(QPainter& painter) const;
    void paintRaised(QPainter& painter, const QSet<QString>& runIds) const;

    bool operator==(const ParallelLines&) const = default;

private:
    bool isKept(const ParallelPlot::Line& line) const;
    QColor colorOf(const ParallelPlot::Line& line) const;
};

} // namespace stepwatch
