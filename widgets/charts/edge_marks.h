#pragma once

#include "widgets/charts/curve_painter.h"

#include <QColor>

#include <map>
#include <set>
#include <span>

namespace stepwatch {

/// At the edges of a chart, a mark for every value that the axis cannot show, and a few labels. None lies on
/// another.
class EdgeMarks {
public:
    EdgeMarks(const std::vector<const PlottedCurve*>& curves, const Canvas& canvas);

    void paint(QPainter& painter) const;
    /// What they cover.
    const std::vector<QRectF>& boxes() const { return m_boxes; }

private:
    enum class Shape { Cross, Up, Down };

    struct Mark {
        Shape shape;
        QPointF center;
        double value;
        QColor color;
    };

    struct Label {
        QRectF box;
        QString text;
        QColor color;
    };

    std::vector<Mark> marksOf(const PlottedCurve& plotted) const;
    int sideOf(double value) const;
    /// Returns the one that is worth a label.
    Mark place(std::span<Mark> marks, int lane);
    void addLabel(const Mark& mark);

    Canvas m_canvas;
    std::vector<Mark> m_marks;
    std::vector<Label> m_labels;
    std::vector<QRectF> m_boxes;
    /// By the y of a lane, the x of its marks.
    std::map<double, std::set<double>> m_lanes;
};

} // namespace stepwatch
