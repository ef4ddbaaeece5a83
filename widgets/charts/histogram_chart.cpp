#include "widgets/charts/histogram_chart.h"

#include "models/text/numbers.h"
#include "widgets/charts/plot.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace stepwatch {

namespace {

QString textOf(const Bucket& bucket) {
    return HistogramChart::tr("%1 to %2: %3")
        .arg(formatValue(bucket.left, 4), formatValue(bucket.right, 4), formatValue(bucket.count, 4));
}

} // namespace

HistogramChart::HistogramChart(QWidget* parent)
    : QWidget(parent), m_plot(new Plot([this](QPainter& painter) { paintBars(painter); },
                                       [this](QPainter& painter) { paintOverlay(painter); }, this)) {
    setAccessibleName(tr("Histogram"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 140);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void HistogramChart::setBuckets(std::vector<Bucket> buckets, const QColor& color, const QString& note) {
    m_buckets = std::move(buckets);
    m_color = color;
    m_note = note;
    redraw();
}

void HistogramChart::resizeEvent(QResizeEvent* /*event*/) {
    m_plot->setGeometry(rect());
    redraw();
}

void HistogramChart::mouseMoveEvent(QMouseEvent* event) {
    m_cursor = event->position().x();
    m_plot->redrawOverlay();
}

void HistogramChart::keyPressEvent(QKeyEvent* event) {
    if (m_buckets.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        event->ignore();
        return;
    }
    const qsizetype move = event->key() == Qt::Key_Left ? -1 : 1;
    const qsizetype index =
        std::clamp<qsizetype>(pointed() == m_buckets.end() ? 0 : pointed() - m_buckets.begin() + move, 0,
                              std::ssize(m_buckets) - 1);
    m_cursor = index;
    setAccessibleDescription(textOf(m_buckets[index]));
    m_plot->redrawOverlay();
}

void HistogramChart::focusInEvent(QFocusEvent* /*event*/) {
    m_plot->redrawOverlay();
}

void HistogramChart::focusOutEvent(QFocusEvent* event) {
    leaveEvent(event);
}

void HistogramChart::leaveEvent(QEvent* /*event*/) {
    m_cursor = {};
    m_plot->redrawOverlay();
}

void HistogramChart::redraw() {
    ValueRange values{0, 1};
    double tallest = 1;
    if (!m_buckets.empty()) {
        values = {m_buckets.front().left, m_buckets.back().right};
        tallest = std::ranges::max(m_buckets, {}, &Bucket::count).count;
    }
    const double margin = values.size() > 0    ? values.highest / 50 - values.lowest / 50
                          : values.lowest == 0 ? 1
                                               : std::abs(values.lowest) / 10;
    m_plot->setAxis(Qt::Horizontal, {values.lowest - margin, values.highest + margin}, Scale::Linear);
    m_plot->setAxis(Qt::Vertical, {0, tallest * 1.12}, Scale::Whole);
    m_plot->redraw();
}

QRectF HistogramChart::barOf(const Bucket& bucket) const {
    constexpr double kHalfWidthOfSingleValue = 8;
    constexpr double kLowestBar = 2; // a rare value must not vanish beside common ones
    const AxisMap x = m_plot->axis(Qt::Horizontal);
    const AxisMap y = m_plot->axis(Qt::Vertical);
    const double widening = bucket.right > bucket.left ? 0 : kHalfWidthOfSingleValue;
    const double top =
        bucket.count > 0 ? std::min(y.pixelOf(bucket.count), y.lowestPixel - kLowestBar) : y.lowestPixel;
    return {QPointF(std::round(x.pixelOf(bucket.left) - widening), top),
            QPointF(std::round(x.pixelOf(bucket.right) + widening), y.lowestPixel)};
}

std::vector<Bucket>::const_iterator HistogramChart::pointed() const {
    if (const auto* index = std::get_if<qsizetype>(&m_cursor)) {
        return m_buckets.begin() + std::min<qsizetype>(*index, std::ssize(m_buckets));
    }
    return std::ranges::find_if(m_buckets, [this, x = std::get_if<double>(&m_cursor)](const Bucket& bucket) {
        return x != nullptr && *x >= barOf(bucket).left() && *x < barOf(bucket).right();
    });
}

void HistogramChart::paintBars(QPainter& painter) const {
    for (const Bucket& bucket : m_buckets) {
        const QRectF bar = barOf(bucket);
        painter.fillRect(bar.adjusted(0, 0, bar.width() > 3 ? -1 : 0, 0), m_color);
    }
}

void HistogramChart::paintOverlay(QPainter& painter) const {
    if (m_buckets.empty()) { // covers the axes too, which would mean nothing
        painter.fillRect(rect(), palette().base());
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(m_plot->area(), Qt::AlignCenter | Qt::TextWordWrap, m_note);
    }
    theme::paintFocus(painter, *this, rect());
    const auto hovered = pointed();
    if (hovered == m_buckets.end()) {
        return;
    }
    const QRectF bar = barOf(*hovered);
    QColor shade = palette().color(QPalette::Text);
    painter.setPen(shade);
    shade.setAlpha(30);
    painter.fillRect(QRectF(bar.left(), m_plot->area().top(), bar.width(), m_plot->area().height()), shade);
    painter.drawText(m_plot->area(), Qt::AlignTop | Qt::AlignRight, textOf(*hovered));
}

} // namespace stepwatch
