#include "widgets/charts/curve_painter.h"

#include "widgets/charts/dense_line.h"
#include "widgets/charts/edge_marks.h"
#include "widgets/common/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace stepwatch {
namespace {

constexpr double kDotRadius = 2.5;

/// The stretches of a line that lie within `area`.
QList<QPolygonF> clipped(const QPolygonF& line, const QRectF& area) {
    QList<QPolygonF> stretches;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF segment(line[index - 1], line[index]);
        double enters = 0;
        double leaves = 1;
        for (const auto& [start, change, low, high] :
             {std::array{segment.x1(), segment.dx(), area.left(), area.right()},
              std::array{segment.y1(), segment.dy(), area.top(), area.bottom()}}) {
            if (change != 0) {
                enters = std::max(enters, std::min((low - start) / change, (high - start) / change));
                leaves = std::min(leaves, std::max((low - start) / change, (high - start) / change));
            } else if (start < low || start > high) {
                leaves = -1;
            }
        }
        if (enters <= leaves) {
            if (enters > 0 || stretches.isEmpty()) {
                stretches << QPolygonF({segment.pointAt(enters)});
            }
            stretches.back() << segment.pointAt(leaves);
        }
    }
    return stretches;
}

class CurvePainter {
public:
    CurvePainter(QPainter& painter, const Canvas& canvas)
        : m_painter(painter), m_x(canvas.x), m_y(canvas.y), m_area(canvas.area),
          m_background(canvas.background), m_pixelRatio(painter.device()->devicePixelRatioF()),
          m_penWidth(canvas.penWidth), m_dense(painter, m_area) {
        m_painter.setClipRect(canvas.area);
    }

    void paint(const std::vector<const PlottedCurve*>& curves) {
        for (const PlottedCurve* plotted : curves) {
            const QColor dull =
                theme::blend(plotted->curve.color, Qt::gray, 0.85F); // unlike a faint raw curve
            addLines(*plotted, plotted->superseded, theme::blend(m_background, dull, 0.4F));
        }
        paintLines(false);
        for (const PlottedCurve* plotted : curves) {
            if (plotted->smoothed) {
                addLines(*plotted, plotted->raw, theme::blend(m_background, plotted->curve.color, 0.3F));
            }
        }
        paintLines(false);
        for (const PlottedCurve* plotted : curves) {
            paintBand(*plotted); // over the faint lines, which are opaque
            addLines(*plotted, plotted->boldLine(), plotted->curve.color);
        }
        paintLines(true);
    }

private:
    struct Line {
        QPolygonF points;
        QColor color;
        Qt::PenStyle style;
        /// It goes up and down so often that it is a band.
        bool isDense;
    };

    /// For each pixel column, how far an edge of a band reaches towards `side`; NaN where it has no line.
    std::vector<double> reachOf(const PlottedCurve& plotted, const Envelope& edge, double side) const {
        std::vector<double> reach(static_cast<std::size_t>(m_area.width()) + 1,
                                  std::numeric_limits<double>::quiet_NaN());
        const auto extend = [&](const QPointF& point) {
            if (const double column = std::round(point.x() - m_area.left());
                column >= 0 && column <= m_area.width()) {
                double& y = reach[static_cast<std::size_t>(column)];
                y = side * std::fmax(side * y, side * std::clamp(point.y(), m_area.top(), m_area.bottom()));
            }
        };
        for (const auto& line : edge.lines) {
            std::optional<QPointF> previous;
            for (const Envelope::Vertex& vertex : line) {
                const QPointF point(m_x.pixelOf(plotted.xOf(vertex.step)), m_y.pixelOf(vertex.value));
                const QPointF from = std::exchange(previous, point).value_or(point);
                for (int x = qCeil(std::clamp(from.x(), m_area.left(), m_area.right()));
                     x < std::min(point.x(), m_area.right()) && x >= from.x(); ++x) {
                    extend({static_cast<double>(x),
                            std::lerp(from.y(), point.y(), (x - from.x()) / (point.x() - from.x()))});
                }
                extend(point);
            }
        }
        return reach;
    }

    void paintBand(const PlottedCurve& plotted) {
        if (plotted.upper.lines.empty()) {
            return;
        }
        const std::vector<double> tops = reachOf(plotted, plotted.upper, -1);
        const std::vector<double> bottoms = reachOf(plotted, plotted.lower, 1);
        QColor fill = plotted.curve.color;
        fill.setAlpha(44);
        m_painter.setRenderHint(QPainter::Antialiasing, m_penWidth > 0);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(fill);
        QPolygonF outline;
        for (std::size_t column = 0; column <= tops.size(); ++column) {
            if (column == tops.size() || std::isnan(tops[column])) {
                m_painter.drawPolygon(std::exchange(outline, {}));
                continue;
            }
            const double x = m_area.left() + static_cast<double>(column);
            outline.append({x, tops[column]});
            outline.prepend({x, std::fmin(bottoms[column], m_area.bottom())}); // below zero on a log scale
        }
    }

    void addLines(const PlottedCurve& plotted, const Envelope& envelope, const QColor& color) {
        for (const auto& line : envelope.lines) {
            QPolygonF points;
            points.reserve(std::ssize(line));
            double travel = 0;
            for (const Envelope::Vertex& vertex : line) {
                const QPointF point(m_x.pixelOf(plotted.xOf(vertex.step)), m_y.pixelOf(vertex.value));
                travel +=
                    points.isEmpty() ? 0 : std::min(std::abs(point.y() - points.back().y()), m_area.height());
                points << point;
            }
            // Against its own width, since a young run's band covers little of the chart.
            const double width = points.isEmpty() ? 0 : points.back().x() - points.front().x();
            const bool isDense = travel > std::max(8 * std::min(width, m_area.width()), 3 * m_area.height());
            m_lines.push_back({std::move(points), color, isDense ? Qt::SolidLine : plotted.style, isDense});
        }
    }

    /// Those added since the last call. Bands come first, or they would bury the calm lines.
    void paintLines(bool isBold) {
        const auto calm = std::ranges::stable_partition(m_lines, &Line::isDense);
        const std::span bands(m_lines.begin(), calm.begin());
        const bool haveOneColor = std::ranges::all_of(
            bands, [&bands](const Line& band) { return band.color == bands.front().color; });
        for (Line& band : bands) {
            if (m_penWidth > 0) {
                band.color.setAlphaF(haveOneColor ? 1 : 0.5F);
                paintLine(band, isBold);
            } else {
                m_dense.add(band.points, band.color);
            }
        }
        m_dense.paint();
        for (const Line& line : calm) {
            paintLine(line, isBold);
        }
        m_lines.clear();
    }

    void paintLine(const Line& line, bool isBold) {
        const auto& [points, color, style, isDense] = line;
        if (const QRectF bounds = points.boundingRect(); bounds.width() + bounds.height() < kDotRadius) {
            m_painter.setRenderHint(QPainter::Antialiasing);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(color);
            if (m_area.contains(points.front())) {
                m_painter.drawEllipse(points.front(), kDotRadius, kDotRadius);
            }
        } else if (m_penWidth > 0) { // Qt writes no clip into SVG
            m_painter.setRenderHint(QPainter::Antialiasing);
            m_painter.setPen(
                QPen(color, m_penWidth * (isBold && !isDense ? 1 : 0.5), style, Qt::FlatCap, Qt::RoundJoin));
            for (const QPolygonF& stretch : clipped(points, m_area)) {
                m_painter.drawPolyline(stretch);
            }
        } else {
            stroke(points, QPen(color, 0, style), isBold);
        }
    }

    /// A pen wider than one device pixel leaves Qt's fast path and costs a hundred times as much, so a line
    /// gets its body from a few thin strokes side by side.
    void stroke(const QPolygonF& points, const QPen& pen, bool isBold) {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(pen);
        m_painter.drawPolyline(points);
        if (m_pixelRatio < 1.5 && !isBold) {
            return;
        }
        constexpr double kOffset = 0.45;
        const QList<QPointF> shifts =
            m_pixelRatio < 1.5 || !isBold
                ? QList<QPointF>{{kOffset, 0}, {0, kOffset}}
                : QList<QPointF>{{kOffset, 0}, {0, kOffset}, {-kOffset, 0}, {0, -kOffset}};
        for (const QPointF& shift : shifts) {
            m_painter.translate(shift);
            m_painter.drawPolyline(points);
            m_painter.translate(-shift);
        }
    }

    QPainter& m_painter;
    AxisMap m_x;
    AxisMap m_y;
    QRectF m_area;
    QColor m_background;
    double m_pixelRatio;
    double m_penWidth;
    DenseLines m_dense;
    std::vector<Line> m_lines;
};

} // namespace

Canvas Canvas::of(const Plot& plot) {
    return {plot.axis(Qt::Horizontal), plot.axis(Qt::Vertical), plot.area(),
            plot.palette().color(QPalette::Base), theme::font(theme::Type::Small)};
}

std::vector<const PlottedCurve*> curvesAmong(const ChartFrame& frame, const QStringList& runIds) {
    std::vector<const PlottedCurve*> chosen;
    for (const PlottedCurve& plotted : frame.curves) {
        if (runIds.isEmpty() || plotted.curve.isAmong(runIds)) {
            chosen.push_back(&plotted);
        }
    }
    return chosen;
}

void paintCurves(QPainter& painter, const std::vector<const PlottedCurve*>& curves, const Canvas& canvas) {
    painter.save();
    CurvePainter(painter, canvas).paint(curves);
    EdgeMarks(curves, canvas).paint(painter);
    painter.restore();
}

} // namespace stepwatch
