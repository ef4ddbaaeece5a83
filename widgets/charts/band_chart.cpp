#include "widgets/charts/band_chart.h"

#include "models/text/numbers.h"
#include "widgets/charts/plot.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace stepwatch {

namespace {

/// Each band runs from this percentile to its mirror.
constexpr std::array<std::size_t, 4> kBands{0, 5, 25, 50};

QString textOf(const Measures& measures) {
    const auto at = [&measures](std::size_t percentile) {
        return formatValue((*measures.percentiles)[percentile], 3);
    };
    const QString step = formatCount(measures.figures.step);
    return measures.percentiles ? BandChart::tr("Step %1: median %2, half from %3 to %4, all from %5 to %6")
                                      .arg(step, at(50), at(25), at(75), at(0), at(100))
                                : BandChart::tr("Step %1: no finite value").arg(step);
}

} // namespace

BandChart::BandChart(QWidget* parent)
    : QWidget(parent), m_plot(new Plot([this](QPainter& painter) { paintBands(painter); },
                                       [this](QPainter& painter) { paintOverlay(painter); }, this)) {
    setAccessibleName(tr("Percentiles over steps"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 80);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void BandChart::setSpread(Spread spread, const QColor& color) {
    m_spread = std::move(spread);
    m_color = color;
    redraw();
}

void BandChart::setStep(qint64 step) {
    m_step = step;
    m_plot->redrawOverlay();
}

void BandChart::resizeEvent(QResizeEvent* /*event*/) {
    m_plot->setGeometry(rect());
    redraw();
}

void BandChart::mouseMoveEvent(QMouseEvent* event) {
    m_pointedStep = stepAt(*event);
    m_plot->redrawOverlay();
}

void BandChart::mousePressEvent(QMouseEvent* event) {
    if (const Measures* measures = nearest(stepAt(*event))) {
        emit stepChosen(measures->figures.step);
    }
}

void BandChart::keyPressEvent(QKeyEvent* event) {
    const auto& columns = m_spread.columns;
    if (columns.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        event->ignore();
        return;
    }
    const auto stepOf = [](const auto& column) { return column->figures.step; };
    const qsizetype index = event->key() == Qt::Key_Left
                                ? std::ranges::lower_bound(columns, m_step, {}, stepOf) - columns.begin() - 1
                                : std::ranges::upper_bound(columns, m_step, {}, stepOf) - columns.begin();
    const Measures& chosen = *columns[std::clamp<qsizetype>(index, 0, std::ssize(columns) - 1)];
    const qint64 step = chosen.figures.step;
    m_pointedStep = double(step);
    setAccessibleDescription(textOf(chosen));
    setStep(step);
    emit stepChosen(step);
}

void BandChart::focusInEvent(QFocusEvent* /*event*/) {
    m_plot->redrawOverlay();
}

void BandChart::focusOutEvent(QFocusEvent* event) {
    leaveEvent(event);
}

void BandChart::leaveEvent(QEvent* /*event*/) {
    m_pointedStep.reset();
    m_plot->redrawOverlay();
}

void BandChart::redraw() {
    const auto& columns = m_spread.columns;
    const ValueRange steps = columns.empty() ? ValueRange{0, 1}
                                             : ValueRange{double(columns.front()->figures.step),
                                                          double(columns.back()->figures.step)};
    m_plot->setAxis(Qt::Horizontal,
                    steps.size() > 0 ? steps : ValueRange{steps.lowest - 1, steps.highest + 1}, Scale::Whole);
    m_plot->setAxis(Qt::Vertical, columns.empty() ? ValueRange{0, 1} : m_spread.range, Scale::Linear);
    m_plot->redraw();
}

double BandChart::stepAt(const QMouseEvent& event) const {
    return m_plot->axis(Qt::Horizontal).valueAt(event.position().x());
}

const Measures* BandChart::nearest(double step) const {
    const auto found = std::ranges::min_element(m_spread.columns, {}, [step](const auto& column) {
        return std::abs(double(column->figures.step) - step);
    });
    return found == m_spread.columns.end() ? nullptr : found->get();
}

void BandChart::paintBands(QPainter& painter) const {
    constexpr double kHalfWidthOfOneStep = 6;
    const AxisMap x = m_plot->axis(Qt::Horizontal);
    const AxisMap y = m_plot->axis(Qt::Vertical);
    const QRectF area = m_plot->area();
    painter.setClipRect(area);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto isKnown = [](const auto& column) { return column->percentiles.has_value(); };
    const auto& columns = m_spread.columns;
    for (auto begin = std::ranges::find_if(columns, isKnown); begin != columns.end();) {
        const auto end = std::find_if_not(begin, columns.end(), isKnown);
        const auto lineOf = [&](std::size_t percentile) {
            QPolygonF line;
            for (const auto& column : std::span(begin, end)) {
                line << QPointF(x.pixelOf(double(column->figures.step)),
                                std::clamp(y.pixelOf((*column->percentiles)[percentile]), -1e4, 1e4));
            }
            return line.size() > 1 ? line
                                   : QPolygonF{line[0] - QPointF(kHalfWidthOfOneStep, 0),
                                               line[0] + QPointF(kHalfWidthOfOneStep, 0)};
        };
        for (const std::size_t percentile : kBands) {
            QPolygonF outline = lineOf(percentile);
            const QPolygonF upper = lineOf(100 - percentile);
            std::ranges::reverse_copy(upper, std::back_inserter(outline));
            QColor fill = m_color;
            fill.setAlphaF(percentile == 0 ? 0.14F : 0.26F);
            painter.setBrush(fill);
            painter.setPen(percentile == 50 ? QPen(m_color.darker(120), 0) : QPen(Qt::NoPen));
            painter.drawPolygon(outline);
        }
        begin = std::find_if(end, columns.end(), isKnown);
    }
}

void BandChart::paintOverlay(QPainter& painter) const {
    const QRectF area = m_plot->area();
    const auto lineAt = [&](qint64 step, const QColor& color) {
        const double pixel =
            std::clamp(m_plot->axis(Qt::Horizontal).pixelOf(double(step)), area.left(), area.right() - 1);
        painter.setPen(QPen(color, 0));
        painter.drawLine(QLineF(pixel, area.top(), pixel, area.bottom()));
    };
    theme::paintFocus(painter, *this, rect());
    lineAt(m_step, palette().color(QPalette::Highlight));
    const Measures* pointed = m_pointedStep ? nearest(*m_pointedStep) : nullptr;
    if (pointed == nullptr) {
        return;
    }
    lineAt(pointed->figures.step, theme::mutedText(palette()));
    const QString text = textOf(*pointed);
    painter.setFont(font());
    painter.fillRect(painter.boundingRect(area, Qt::AlignTop | Qt::AlignRight, text), palette().base());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(area, Qt::AlignTop | Qt::AlignRight, text);
}

} // namespace stepwatch
