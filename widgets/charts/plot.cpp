#include "widgets/charts/plot.h"

#include "widgets/common/theme.h"

#include <qcustomplot.h>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

class PaintedLayerable : public QCPLayerable {
public:
    PaintedLayerable(QCustomPlot* plot, const QString& layer, Plot::Paint paint)
        : QCPLayerable(plot, layer), m_paint(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    /// QCustomPlot moves it up by a pixel, which would cut off the bottom of a frame.
    QRect clipRect() const override { return QCPLayerable::clipRect().translated(0, 1); }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    Plot::Paint m_paint;
};

/// Within what QCPRange accepts, and wide enough for a double to tell its pixels apart.
ValueRange showable(ValueRange range, bool isLogarithmic) {
    constexpr double kLargest = 1e240;
    constexpr double kSmallestPositive = 1e-60;
    const double floor =
        isLogarithmic ? std::max(kSmallestPositive, std::min(range.highest, kLargest) * 1e-290) : -kLargest;
    range = {std::clamp(range.lowest, floor, kLargest), std::clamp(range.highest, floor, kLargest)};
    const double narrowest = std::max(std::abs(range.highest) * 1e-14, 1e-270);
    return range.size() >= narrowest ? range : ValueRange{range.highest - narrowest, range.highest};
}

} // namespace

double AxisMap::pixelOf(double value) const {
    constexpr double kFarthest = 1e9;
    const double share = isLogarithmic ? (std::log(value) - std::log(range.lowest)) /
                                             (std::log(range.highest) - std::log(range.lowest))
                                       : (value - range.lowest) / range.size();
    return lowestPixel +
           (highestPixel - lowestPixel) * (std::isnan(share) ? 0 : std::clamp(share, -kFarthest, kFarthest));
}

double AxisMap::valueAt(double pixel) const {
    const double share = (pixel - lowestPixel) / (highestPixel - lowestPixel);
    return isLogarithmic ? std::exp(std::lerp(std::log(range.lowest), std::log(range.highest), share))
                         : std::lerp(range.lowest, range.highest, share);
}

ValueRange AxisMap::between(double onePixel, double otherPixel) const {
    const auto [lowest, highest] = std::minmax({valueAt(onePixel), valueAt(otherPixel)});
    return {lowest, highest};
}

Plot::Plot(Paint paintData, Paint paintOverlay, QWidget* parent)
    : QWidget(parent), m_plot(new QCustomPlot(this)) {
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    // Both belong to the plot from here on.
    new PaintedLayerable(m_plot, u"main"_s, std::move(paintData));
    new PaintedLayerable(m_plot, u"overlay"_s, std::move(paintOverlay));
    m_plot->axisRect()->setMinimumMargins({44, theme::kGap, theme::kLargeGap, 0});
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setTicker(QSharedPointer<QCPAxisTickerText>::create());
        axis->setSubTicks(false);
        axis->setTickLength(0);
        axis->setPadding(theme::kSmallGap);
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    applyPalette();
}

void Plot::setAxis(Qt::Orientation orientation, ValueRange range, Scale scale) {
    const bool isHorizontal = orientation == Qt::Horizontal;
    QCPAxis* axis = isHorizontal ? m_plot->xAxis : m_plot->yAxis;
    range = showable(range, isLogarithmic(scale));
    axis->setScaleType(isLogarithmic(scale) ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis->setRange(range.lowest, range.highest);

    const QFontMetrics metrics(axis->tickLabelFont());
    const int room = isHorizontal ? width() : height();
    Ticks ticks = ticksFor(range, scale, std::max(2, room / (metrics.height() * (isHorizontal ? 4 : 2) + 4)));
    if (isHorizontal && ticks.labels.size() > 1) { // long labels need fewer ticks
        const int needed = std::max(metrics.horizontalAdvance(ticks.labels.front()),
                                    metrics.horizontalAdvance(ticks.labels.back())) +
                           2 * theme::kLargeGap;
        if (needed * ticks.labels.size() > room) {
            ticks = ticksFor(range, scale, std::max(1, room / needed - 1));
        }
    }
    setTicks(orientation, ticks);
}

void Plot::setTicks(Qt::Orientation orientation, const Ticks& ticks) {
    const QCPAxis* axis = orientation == Qt::Horizontal ? m_plot->xAxis : m_plot->yAxis;
    axis->ticker().staticCast<QCPAxisTickerText>()->setTicks(ticks.positions, ticks.labels);
}

void Plot::setAxisTitle(Qt::Orientation orientation, const QString& title) {
    (orientation == Qt::Horizontal ? m_plot->xAxis : m_plot->yAxis)->setLabel(title);
}

AxisMap Plot::axis(Qt::Orientation orientation) const {
    const bool isHorizontal = orientation == Qt::Horizontal;
    const QCPAxis* axis = isHorizontal ? m_plot->xAxis : m_plot->yAxis;
    const QCPRange range = axis->range();
    return {{range.lower, range.upper},
            axis->scaleType() == QCPAxis::stLogarithmic,
            axis->coordToPixel(range.lower),
            axis->coordToPixel(range.upper)};
}

QRect Plot::area() const {
    return m_plot->axisRect()->rect();
}

void Plot::redraw() {
    m_plot->setBufferDevicePixelRatio(devicePixelRatioF());
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

void Plot::redrawOverlay() {
    m_plot->layer(u"overlay"_s)->replot();
}

void Plot::resizeEvent(QResizeEvent* /*event*/) {
    m_plot->setGeometry(rect());
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        applyPalette();
        if (isVisible()) {
            m_plot->replot(QCustomPlot::rpQueuedReplot);
        }
    }
}

void Plot::applyPalette() {
    const QFont small = theme::font(theme::Type::Small);
    const QColor base = palette().color(QPalette::Base);
    m_plot->setBackground(base);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(axis == m_plot->xAxis
                             ? QPen(theme::blend(base, theme::mutedText(palette()), 0.5F), 0)
                             : QPen(Qt::NoPen));
        axis->setTickPen(Qt::NoPen);
        axis->setTickLabelColor(theme::mutedText(palette()));
        axis->setTickLabelFont(small);
        axis->setLabelColor(theme::mutedText(palette()));
        axis->setLabelFont(small);
        axis->grid()->setPen(QPen(theme::blend(base, theme::hairline(palette()), 0.6F), 0));
    }
}

} // namespace stepwatch
