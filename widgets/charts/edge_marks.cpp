#include "widgets/charts/edge_marks.h"

#include "models/text/numbers.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace stepwatch {
namespace {

constexpr double kMarkRadius = 3.5;
constexpr double kMarkSpacing = 9;
constexpr int kMarkLanes = 3;

} // namespace

EdgeMarks::EdgeMarks(const std::vector<const PlottedCurve*>& curves, const Canvas& canvas)
    : m_canvas(canvas) {
    std::vector<Mark> named;
    int lane = 0;
    for (const PlottedCurve* plotted : curves) {
        std::vector<Mark> marks = marksOf(*plotted);
        std::ranges::sort(marks, {}, [](const Mark& mark) { return std::pair(mark.shape, mark.center.x()); });
        for (auto begin = marks.begin(); begin != marks.end();) {
            const auto end = std::ranges::upper_bound(marks, begin->shape, {}, &Mark::shape);
            named.push_back(place({begin, end}, lane % kMarkLanes));
            begin = end;
        }
        lane += marks.empty() ? 0 : 1;
    }
    for (const Mark& mark : named) {
        addLabel(mark);
    }
}

std::vector<EdgeMarks::Mark> EdgeMarks::marksOf(const PlottedCurve& plotted) const {
    std::vector<Mark> marks;
    const auto add = [&](const Envelope::Vertex& vertex) {
        const double x = m_canvas.x.pixelOf(plotted.xOf(vertex.step));
        if (x >= m_canvas.area.left() - 1 && x <= m_canvas.area.right() + 2) {
            const Shape shape = std::isnan(vertex.value)                  ? Shape::Cross
                                : vertex.value > m_canvas.y.range.highest ? Shape::Up
                                                                          : Shape::Down;
            marks.push_back({shape, {x, 0}, vertex.value, plotted.curve.color});
        }
    };
    std::ranges::for_each(plotted.raw.offScale, add);
    // One mark for each excursion beyond the range, at its furthest point.
    for (const auto& line : plotted.raw.lines) {
        const Envelope::Vertex* furthest = nullptr;
        for (const Envelope::Vertex& vertex : line) {
            const int side = sideOf(vertex.value);
            if (furthest != nullptr && side != sideOf(furthest->value)) {
                add(*std::exchange(furthest, nullptr));
            }
            if (side != 0 && (furthest == nullptr || side * vertex.value > side * furthest->value)) {
                furthest = &vertex;
            }
        }
        if (furthest != nullptr) {
            add(*furthest);
        }
    }
    return marks;
}

int EdgeMarks::sideOf(double value) const {
    return value > m_canvas.y.range.highest ? 1 : value < m_canvas.y.range.lowest ? -1 : 0;
}

EdgeMarks::Mark EdgeMarks::place(std::span<Mark> marks, int lane) {
    const Shape shape = marks.front().shape;
    const QRectF area = m_canvas.area;
    double previous = -kMarkSpacing;
    for (Mark& mark : marks) {
        const double x = mark.center.x();
        // In the next lane if this one is taken there, but never beside a mark of its own curve and shape.
        for (int tried = 0; tried < kMarkLanes; ++tried) {
            const double inset = kMarkRadius + 2 + (lane + tried) % kMarkLanes * kMarkSpacing;
            mark.center.setY(shape == Shape::Down ? area.bottom() - inset : area.top() + inset);
            if (x - previous < kMarkSpacing) {
                break;
            }
            std::set<double>& taken = m_lanes[mark.center.y()];
            if (const auto near = taken.upper_bound(x - kMarkSpacing);
                near == taken.end() || *near >= x + kMarkSpacing) {
                taken.insert(previous = x);
                m_marks.push_back(mark);
                m_boxes.emplace_back(mark.center - QPointF(kMarkSpacing, kMarkSpacing) / 2,
                                     QSizeF(kMarkSpacing, kMarkSpacing));
                break;
            }
        }
    }
    return shape == Shape::Cross ? marks.back()
           : shape == Shape::Up  ? std::ranges::max(marks, {}, &Mark::value)
                                 : std::ranges::min(marks, {}, &Mark::value);
}

void EdgeMarks::addLabel(const Mark& mark) {
    constexpr std::size_t kMostLabels = 4;
    const QString text = formatValue(mark.value, 3);
    if (m_labels.size() >= kMostLabels || std::ranges::find(m_labels, text, &Label::text) != m_labels.end()) {
        return;
    }
    const QRectF area = m_canvas.area;
    const QSizeF size = QFontMetricsF(m_canvas.font).size(0, text) + QSizeF(4, 0);
    const double top = std::clamp(mark.center.y() - size.height() / 2, area.top(),
                                  std::max(area.top(), area.bottom() - size.height()));
    const QRectF right({mark.center.x() + kMarkRadius + 2, top}, size);
    const QRectF left({mark.center.x() - kMarkRadius - 2 - size.width(), top}, size);
    const QPointF inward(0, mark.shape == Shape::Down ? -size.height() : size.height());
    const QPointF across(2 * kMarkRadius, 0);
    const QList<QRectF> beside = mark.shape == Shape::Cross ? QList{right} : QList{left, right};
    for (const QRectF& box :
         beside + QList{left.translated(inward + across), right.translated(inward - across)}) {
        if (area.contains(box) &&
            std::ranges::none_of(m_boxes, [&box](const QRectF& other) { return other.intersects(box); })) {
            m_labels.push_back({box, text, mark.color});
            m_boxes.push_back(box);
            return;
        }
    }
}

void EdgeMarks::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [shape, center, value, color] : m_marks) {
        if (shape == Shape::Cross) {
            painter.setPen(QPen(color, 1.5));
            painter.drawLine(center - QPointF(3, 3), center + QPointF(3, 3));
            painter.drawLine(center - QPointF(3, -3), center + QPointF(3, -3));
            continue;
        }
        const double tip = shape == Shape::Up ? -kMarkRadius : kMarkRadius;
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({center + QPointF(0, tip), center - QPointF(kMarkRadius + 0.5, tip),
                                       center + QPointF(kMarkRadius + 0.5, -tip)}));
    }
    painter.setFont(m_canvas.font);
    for (const Label& label : m_labels) {
        painter.fillRect(label.box, m_canvas.background);
        painter.setPen(label.color);
        painter.drawText(label.box, Qt::AlignCenter, label.text);
    }
}

} // namespace stepwatch
