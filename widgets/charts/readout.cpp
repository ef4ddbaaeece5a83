#include "widgets/charts/readout.h"

#include "models/store/smoother.h"
#include "widgets/common/elision.h"
#include "widgets/common/numbers.h"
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
    for (const PlottedCurve& plotted : frame.curves) {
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
        for (const auto& line : plotted.raw.lines) {
            std::ranges::for_each(line, consider);
        }
        std::ranges::for_each(plotted.raw.offScale, consider);
    }
    return target;
}

} // namespace

std::vector<ReadoutRow> readoutAt(const QPointF& cursor, const ChartFrame& frame, const Plot& plot,
                                  const Smoother& smoother) {
    const Target target = nearestDrawn(cursor, frame, plot);
    if (target.curve == nullptr) {
        return {};
    }
    std::vector<ReadoutRow> rows;
    for (const PlottedCurve& plotted : frame.curves) {
        const Curve& curve = plotted.curve;
        const std::size_t index =
            curve.series->indexNearest(target.step - target.curve->curve.origin + curve.origin, target.value);
        const ScalarSeries* smoothed = smoother.resultFor(*curve.series);
        const Point point = (*curve.series)[index];
        rows.push_back(
            {curve.variant.isEmpty() ? curve.runName
                                     : curve.runName + QStringView(u" · ").toString() + curve.variant,
             curve.color, point,
             smoothed != nullptr && index < smoothed->size() ? std::optional((*smoothed)[index].value)
                                                             : std::nullopt,
             plotted.xOf(point.step), &plotted == target.curve});
    }
    std::ranges::stable_sort(rows, std::greater(), [](const ReadoutRow& row) {
        return std::isnan(row.point.value) ? std::numeric_limits<double>::infinity() : row.point.value;
    });
    return rows;
}

Readout::Readout(QWidget* window) : QWidget(window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Readout::showRows(const std::vector<ReadoutRow>& rows, const ChartSpec& spec, const QWidget& chart) {
    const bool isSmoothed =
        std::ranges::any_of(rows, [](const ReadoutRow& row) { return row.smoothed.has_value(); });
    const bool bySteps = spec.xAxis == XAxis::Steps;
    const auto line = [&](QStringList cells) {
        if (!isSmoothed) {
            cells.removeAt(2);
        }
        return cells;
    };
    // With many runs, those around the one under the cursor.
    const auto hovered = std::ranges::find_if(rows, &ReadoutRow::isUnderCursor) - rows.begin();
    const auto count = std::min(kMostRows, std::ssize(rows));
    const auto first = std::clamp<std::ptrdiff_t>(hovered - count / 2, 0, std::ssize(rows) - count);
    const QString runHeading = count < std::ssize(rows)
                                   ? tr("Runs %1–%2 of %3").arg(first + 1).arg(first + count).arg(rows.size())
                                   : tr("Run");
    m_lines = {
        {line({runHeading, tr("Value"), tr("Smoothed"), bySteps ? tr("Step") : tr("Elapsed"), tr("Time")})}};
    for (const ReadoutRow& row : std::span(rows).subspan(first, count)) {
        const QString value = (formatValue(row.point.value, 7) + u' ' + spec.unit).trimmed();
        m_lines.push_back({line({row.name, value, row.smoothed ? formatValue(*row.smoothed, 7) : QString(),
                                 bySteps ? formatCount(row.point.step) : formatDuration(row.x / 1000),
                                 formatClockTime(row.point.wallTime)}),
                           row.color, row.isUnderCursor && rows.size() > 1});
    }
    fitColumns();

    const QRect beside(chart.mapTo(parentWidget(), QPoint()), chart.size());
    const bool fitsBelow = beside.bottom() + height() <= parentWidget()->height();
    move(std::max(0, std::min(beside.left() + theme::kLargeGap, parentWidget()->width() - width())),
         fitsBelow ? beside.bottom() : std::max(0, beside.top() - height()));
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
