#include "widgets/charts/readout.h"

#include "models/curves/curve_words.h"
#include "models/text/numbers.h"
#include "widgets/common/elision.h"
#include "widgets/common/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace stepwatch {
namespace {

constexpr std::ptrdiff_t kMostRows = 10;
constexpr int kWidestName = 260;
constexpr int kSwatchWidth = 16;

struct Target {
    const PlottedCurve* curve = nullptr;
    qint64 step = 0;
    double value = 0;
};

Target nearestDrawn(const QPointF& cursor, const ChartFrame& frame, const Plot& plot) {
    // Sideways distance counts for more, since the cursor is about where along the run.
    constexpr double kSidewaysWeight = 6;
    const AxisMap x = plot.axis(Qt::Horizontal);
    const AxisMap y = plot.axis(Qt::Vertical);
    Target target;
    double best = std::numeric_limits<double>::infinity();
    const PlottedCurve* near = curveNear(cursor, frame, plot);
    for (const PlottedCurve& plotted : near != nullptr ? std::span(near, 1) : std::span(frame.curves)) {
        const auto consider = [&](const Envelope::Vertex& vertex) {
            const double height = std::isnan(vertex.value)
                                      ? y.highestPixel
                                      : std::clamp(y.pixelOf(vertex.value), y.highestPixel, y.lowestPixel);
            const double distance =
                kSidewaysWeight * std::abs(x.pixelOf(plotted.xOf(vertex.step)) - cursor.x()) +
                std::abs(height - cursor.y());
            if (distance < best) {
                best = distance;
                target = {&plotted, vertex.step, vertex.value};
            }
        };
        for (const Envelope* envelope : {&plotted.raw, &plotted.superseded}) {
            for (const auto& line : envelope->lines) {
                std::ranges::for_each(line, consider);
            }
            std::ranges::for_each(envelope->offScale, consider);
        }
    }
    return target;
}

double distanceTo(const QLineF& segment, const QPointF& point) {
    const QPointF along = segment.p2() - segment.p1();
    const double share =
        QPointF::dotProduct(point - segment.p1(), along) / std::max(QPointF::dotProduct(along, along), 1e-12);
    return QLineF(segment.pointAt(std::clamp(share, 0.0, 1.0)), point).length();
}

/// Seven, or as many as tell apart the values that differ.
int digitsFor(std::span<const ReadoutRow> rows) {
    int digits = 7;
    for (std::size_t index = 1; index < rows.size(); ++index) {
        const double first = rows[index - 1].point.value;
        const double second = rows[index].point.value;
        while (digits < 17 && std::isfinite(first) && first != second &&
               formatValue(first, digits) == formatValue(second, digits)) {
            ++digits;
        }
    }
    return digits;
}

QStringList cellsOf(const ReadoutRow& row, const ChartSpec& spec, int digits) {
    const bool showsX = spec.xAxis == XAxis::RelativeTime || spec.xAxis == XAxis::Metric;
    return {
        row.isSuperseded ? Readout::tr("%1 (superseded)").arg(row.name) : row.name,
        (formatValue(row.point.value, digits) + u' ' + spec.unit).trimmed(),
        row.smoothed ? formatValue(*row.smoothed, digits) : QString(),
        row.band
            ? Readout::tr("%1 to %2").arg(formatValue(row.band->lowest, 4), formatValue(row.band->highest, 4))
            : QString(),
        row.isMean ? formatCount(row.point.modeStep) : QString(),
        !showsX                       ? QString()
        : spec.xAxis == XAxis::Metric ? formatValue(row.x, 7)
                                      : formatDuration(row.x / 1000),
        row.step ? formatCount(*row.step) : QString(),
        formatClockTime(spec.xAxis == XAxis::WallTime ? row.x / 1000 : row.point.wallTime)};
}

} // namespace

const PlottedCurve* curveNear(const QPointF& cursor, const ChartFrame& frame, const Plot& plot) {
    constexpr double kReach = 8;
    const AxisMap x = plot.axis(Qt::Horizontal);
    const AxisMap y = plot.axis(Qt::Vertical);
    const ValueRange around = x.between(cursor.x() - kReach, cursor.x() + kReach);
    const PlottedCurve* nearest = nullptr;
    double best = kReach;
    for (const PlottedCurve& plotted : frame.curves) {
        const auto xOf = [&plotted](const Envelope::Vertex& vertex) { return plotted.xOf(vertex.step); };
        const auto placeOf = [&](const Envelope::Vertex& vertex) {
            return QPointF(x.pixelOf(xOf(vertex)), y.pixelOf(vertex.value));
        };
        for (const Envelope* envelope : {&plotted.boldLine(), &plotted.superseded}) {
            for (const auto& line : envelope->lines) {
                for (auto to = std::ranges::lower_bound(line, around.lowest, {}, xOf); to != line.end();
                     ++to) {
                    if (const double distance =
                            distanceTo({placeOf(to == line.begin() ? *to : *(to - 1)), placeOf(*to)}, cursor);
                        distance <= best) {
                        best = distance;
                        nearest = &plotted;
                    }
                    if (xOf(*to) > around.highest) {
                        break;
                    }
                }
            }
        }
    }
    return nearest;
}

ReadoutRow rowAt(const PlottedCurve& plotted, qint64 key, std::optional<double> value) {
    const CurvePoints& points = plotted.points;
    const ScalarSeries& series = *points.track.series;
    std::size_t index = series.indexNearest(key, value);
    if (points.track.isSupersededAt(index) && series[index].value != value) {
        index = points.track.currentIndexNearest(key).value_or(index);
    }
    ReadoutRow row{plotted.curve.label(), plotted.curve.color, series[index]};
    row.x = plotted.xOf(row.point.step);
    row.isSuperseded = points.track.isSupersededAt(index);
    if (plotted.smoothedPoints && index < plotted.smoothedPoints->size() && !row.isSuperseded) {
        row.smoothed = (*plotted.smoothedPoints)[index].value;
    }
    row.isMean = plotted.curve.recipe.band.has_value();
    if (points.lower) {
        row.band = {(*points.lower)[index].value, (*points.upper)[index].value};
    }
    if (plotted.curve.recipe.xAxis != XAxis::Steps) {
        row.step = row.isMean ? std::nullopt : std::optional(row.point.modeStep);
    } else if (plotted.curve.origin == 0) {
        row.step = row.point.step;
    }
    return row;
}

std::vector<ReadoutRow> readoutAt(const QPointF& cursor, const ChartFrame& frame, const Plot& plot) {
    const Target target = nearestDrawn(cursor, frame, plot);
    if (target.curve == nullptr) {
        return {};
    }
    std::vector<ReadoutRow> rows;
    for (const PlottedCurve& plotted : frame.curves) {
        const bool isTarget = &plotted == target.curve;
        rows.push_back(rowAt(plotted, target.step - target.curve->curve.origin + plotted.curve.origin,
                             isTarget ? std::optional(target.value) : std::nullopt));
        rows.back().isUnderCursor = isTarget;
    }
    std::ranges::stable_sort(rows, std::greater(), [](const ReadoutRow& row) { // as they are drawn
        return std::isnan(row.point.value) ? std::numeric_limits<double>::infinity()
                                           : row.smoothed.value_or(row.point.value);
    });
    return rows;
}

Readout::Readout(QWidget* window) : QWidget(window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Readout::showRows(const std::vector<ReadoutRow>& rows, const ChartSpec& spec, const QWidget& chart,
                       double cursorX) {
    // With many runs, those around the one under the cursor.
    const auto hovered = std::ranges::find_if(rows, &ReadoutRow::isUnderCursor) - rows.begin();
    const auto count = std::min(kMostRows, std::ssize(rows));
    const auto first = std::clamp<std::ptrdiff_t>(hovered - count / 2, 0, std::ssize(rows) - count);
    const QString runHeading = count < std::ssize(rows)
                                   ? tr("Runs %1–%2 of %3").arg(first + 1).arg(first + count).arg(rows.size())
                                   : tr("Run");
    m_lines = {{{runHeading, tr("Value"), tr("Smoothed"), tr("Band"), tr("Runs"),
                 titleOfXAxis(spec.xAxis, spec.xMetric), tr("Step"), tr("Time")}}};
    const std::span<const ReadoutRow> shown = std::span(rows).subspan(first, count);
    const int digits = digitsFor(shown);
    for (const ReadoutRow& row : shown) {
        m_lines.push_back({cellsOf(row, spec, digits), row.color, row.isUnderCursor && rows.size() > 1});
    }
    for (qsizetype column = m_lines.front().cells.size() - 1; column > 0; --column) {
        if (std::all_of(m_lines.begin() + 1, m_lines.end(),
                        [column](const Line& line) { return line.cells[column].isEmpty(); })) {
            for (Line& line : m_lines) {
                line.cells.removeAt(column);
            }
        }
    }
    fitColumns();

    const QRect beside(chart.mapTo(parentWidget(), QPoint()), chart.size());
    const bool fitsBelow = beside.bottom() + height() <= parentWidget()->height();
    if (!fitsBelow &&
        beside.top() < height()) { // an enlarged chart leaves no room: in the corner away from the point
        const bool pointIsLeft = cursorX < chart.width() / 2.0;
        move(std::max(0, pointIsLeft ? beside.right() - width() - theme::kLargeGap
                                     : beside.left() + 4 * theme::kLargeGap),
             beside.top() + 3 * theme::kLargeGap);
    } else {
        move(std::max(0, std::min(beside.left() + theme::kLargeGap, parentWidget()->width() - width())),
             fitsBelow ? beside.bottom() : std::max(0, beside.top() - height()));
    }
    raise();
    show();
    update();
}

void Readout::fitColumns() {
    QFont bold = font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    // Columns only grow while the table is up, so that it does not jitter under a moving cursor.
    if (isHidden() || m_columnWidths.size() != m_lines.front().cells.size()) {
        m_columnWidths.fill(0, m_lines.front().cells.size());
    }
    int total = kSwatchWidth;
    for (qsizetype column = 0; column < m_columnWidths.size(); ++column) {
        for (const Line& line : m_lines) {
            m_columnWidths[column] =
                std::max(m_columnWidths[column],
                         std::min(metrics.horizontalAdvance(line.cells[column]) + 1, kWidestName));
        }
        total += m_columnWidths[column] + theme::kLargeGap;
    }
    resize(total, static_cast<int>(m_lines.size()) * (metrics.height() + 2) + theme::kLargeGap);
}

void Readout::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::blend(theme::hairline(palette()), theme::mutedText(palette()), 0.3F));
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    const int rowHeight = fontMetrics().height() + 2;
    QStringList names;
    std::ranges::transform(m_lines, std::back_inserter(names),
                           [](const Line& line) { return line.cells.front(); });
    int top = theme::kGap;
    for (const Line& line : m_lines) {
        if (line.color.isValid()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(line.color);
            painter.drawEllipse(QPointF(theme::kGap + 5, top + rowHeight / 2.0), 4.5, 4.5);
        }
        QFont rowFont = font();
        rowFont.setBold(line.isBold);
        painter.setFont(rowFont);
        painter.setPen(line.color.isValid() ? palette().color(QPalette::Text) : theme::mutedText(palette()));
        int left = theme::kGap + kSwatchWidth;
        for (qsizetype column = 0; column < line.cells.size(); ++column) {
            const int width = m_columnWidths[column];
            painter.drawText(QRect(left, top, width, rowHeight),
                             Qt::AlignVCenter | Qt::TextSingleLine |
                                 (column == 0 ? Qt::AlignLeft : Qt::AlignRight),
                             elideAmong(line.cells[column], names, painter.fontMetrics(), width));
            left += width + theme::kLargeGap;
        }
        top += rowHeight;
    }
}

} // namespace stepwatch
