#include "widgets/table/scatter_chart.h"

#include "models/base/natural_order.h"
#include "models/runs/hparams.h"
#include "models/text/numbers.h"
#include "widgets/charts/plot.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <numeric>

namespace stepwatch {
namespace {

constexpr double kRadius = 4;

bool isNumber(const QVariant& value) {
    return value.typeId() == QMetaType::Double && std::isfinite(value.toDouble());
}

} // namespace

ScatterChart::ScatterChart(QWidget* parent)
    : QWidget(parent), m_plot(new Plot([this](QPainter& painter) { paintDots(painter); },
                                       [this](QPainter& painter) { paintLabel(painter); }, this)) {
    setAccessibleName(tr("Scatter plot"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumSize(240, 120);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void ScatterChart::setDots(std::vector<Dot> dots, const QString& excuse) {
    if (dots != m_dots || excuse != m_excuse) {
        m_dots = std::move(dots);
        m_excuse = excuse;
        redraw();
    }
}

QPointF ScatterChart::positionOf(std::size_t dot) const {
    return {m_plot->axis(Qt::Horizontal).pixelOf(m_xs[dot]) + m_shifts[dot],
            m_plot->axis(Qt::Vertical).pixelOf(m_dots[dot].y)};
}

void ScatterChart::redraw() {
    m_xs.resize(m_dots.size());
    if (std::ranges::all_of(m_dots, isNumber, &Dot::x)) {
        std::ranges::transform(m_dots, m_xs.begin(), [](const Dot& dot) { return dot.x.toDouble(); });
        fitAxis(Qt::Horizontal, m_xs);
    } else {
        placeByName();
    }
    std::vector<double> ys(m_dots.size());
    std::ranges::transform(m_dots, ys.begin(), &Dot::y);
    fitAxis(Qt::Vertical, ys);
    spreadDots();
    m_plot->redraw();
}

void ScatterChart::spreadDots() {
    constexpr int kMostAbreast = 7;
    m_shifts.assign(m_dots.size(), 0);
    QHash<std::pair<double, qint64>, int> crowds;
    for (std::size_t dot = 0; dot < m_dots.size(); ++dot) {
        const int place = crowds[{m_xs[dot], qRound64(positionOf(dot).y() / (4 * kRadius))}]++ % kMostAbreast;
        const int distance = (place + 1) / 2;
        m_shifts[dot] = (place % 2 == 0 ? -distance : distance) * 1.3 * kRadius;
    }
}

void ScatterChart::fitAxis(Qt::Orientation orientation, const std::vector<double>& values) {
    const ValueRange range = rangeOf(values).value_or(ValueRange());
    if (range.lowest > 0 && range.highest >= 30 * range.lowest) {
        const double margin = std::pow(range.highest / range.lowest, 0.07);
        m_plot->setAxis(orientation, {range.lowest / margin, range.highest * margin}, Scale::Logarithmic);
        return;
    }
    const double margin = range.size() > 0    ? 0.07 * range.size()
                          : range.lowest == 0 ? 1
                                              : std::abs(range.lowest) / 10;
    const bool areWhole =
        std::ranges::all_of(values, [](double value) { return value == std::round(value); });
    m_plot->setAxis(orientation, {range.lowest - margin, range.highest + margin},
                    areWhole ? Scale::Whole : Scale::Linear);
    if (values.empty()) {
        m_plot->setTicks(orientation, {});
    }
}

void ScatterChart::placeByName() {
    QStringList names;
    std::ranges::transform(m_dots, std::back_inserter(names), spellHparam, &Dot::x);
    names.removeDuplicates();
    std::ranges::sort(names, naturallyBefore);
    std::ranges::transform(m_dots, m_xs.begin(), [&names](const Dot& dot) {
        return static_cast<double>(names.indexOf(spellHparam(dot.x)));
    });
    m_plot->setAxis(Qt::Horizontal, {-0.5, static_cast<double>(names.size()) - 0.5}, Scale::Whole);
    const qsizetype stride = 1 + names.size() * 50 / std::max(width(), 1);
    Ticks ticks;
    for (qsizetype index = 0; index < names.size(); index += stride) {
        ticks.positions << static_cast<double>(index);
        ticks.labels << fontMetrics().elidedText(names[index].simplified(), Qt::ElideMiddle,
                                                 static_cast<int>((width() - 60) * stride / names.size()));
    }
    m_plot->setTicks(Qt::Horizontal, ticks);
}

std::optional<std::size_t> ScatterChart::dotAt(const QPointF& position) const {
    std::optional<std::size_t> nearest;
    double best = 3 * kRadius;
    for (std::size_t dot = 0; dot < m_dots.size(); ++dot) {
        if (const double distance = QLineF(position, positionOf(dot)).length(); distance < best) {
            best = distance;
            nearest = dot;
        }
    }
    return nearest;
}

std::optional<std::size_t> ScatterChart::pointedDot() const {
    if (m_cursor || !hasFocus() || m_dots.empty()) {
        return m_cursor ? dotAt(*m_cursor) : std::nullopt;
    }
    std::vector<std::size_t> order(m_dots.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {},
                             [this](std::size_t dot) { return std::pair(m_xs[dot], m_dots[dot].y); });
    return order[std::min<qsizetype>(m_place, std::ssize(order) - 1)];
}

QString ScatterChart::labelOf(std::size_t dot) const {
    const Dot& own = m_dots[dot];
    return tr("%1: %2 at %3").arg(own.name, formatValue(own.y, 7), spellHparam(own.x)).simplified();
}

void ScatterChart::paintDots(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool selected : {false, true}) {
        painter.setPen(QPen(palette().color(selected ? QPalette::Text : QPalette::Base), selected ? 2 : 0.7));
        for (std::size_t dot = 0; dot < m_dots.size(); ++dot) {
            if (m_dots[dot].isSelected == selected) {
                painter.setBrush(m_dots[dot].color);
                painter.drawEllipse(positionOf(dot), kRadius + (selected ? 2 : 0),
                                    kRadius + (selected ? 2 : 0));
            }
        }
    }
    if (m_dots.empty()) {
        painter.setFont(font());
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(m_plot->area(), Qt::AlignCenter | Qt::TextWordWrap, m_excuse);
    }
}

void ScatterChart::paintLabel(QPainter& painter) const {
    theme::paintFocus(painter, *this, rect());
    const std::optional<std::size_t> index = pointedDot();
    if (!index) {
        return;
    }
    const QString text =
        fontMetrics().elidedText(labelOf(*index), Qt::ElideMiddle, width() - 2 * theme::kLargeGap);
    QRect box({}, fontMetrics().size(0, text) + QSize(theme::kGap, theme::kSmallGap));
    const QPoint center = positionOf(*index).toPoint();
    box.moveTo(std::max(0, std::min(center.x() - box.width() / 2, width() - box.width() - 1)),
               center.y() > box.height() + theme::kGap ? center.y() - box.height() - theme::kGap
                                                       : center.y() + theme::kGap);
    painter.setPen(theme::hairline(palette()));
    painter.setBrush(palette().alternateBase());
    painter.drawRect(box);
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter, text);
}

void ScatterChart::resizeEvent(QResizeEvent* /*event*/) {
    m_plot->setGeometry(rect());
    redraw();
}

void ScatterChart::mouseMoveEvent(QMouseEvent* event) {
    m_cursor = event->position();
    m_plot->redrawOverlay();
}

void ScatterChart::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> dot = dotAt(event->position())) {
        emit clicked(m_dots[*dot].row, event->modifiers());
    }
}

void ScatterChart::leaveEvent(QEvent* /*event*/) {
    m_cursor.reset();
    m_plot->redrawOverlay();
}

void ScatterChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const qsizetype last = std::ssize(m_dots) - 1;
    const bool clicks = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (last >= 0 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        m_place = std::clamp<qsizetype>(std::min(m_place, last) + (key == Qt::Key_Left ? -1 : 1), 0, last);
    } else if (last >= 0 && (key == Qt::Key_Home || key == Qt::Key_End)) {
        m_place = key == Qt::Key_Home ? 0 : last;
    } else if (!clicks) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_cursor.reset();
    m_plot->redrawOverlay();
    if (const std::optional<std::size_t> dot = pointedDot()) {
        setAccessibleDescription(labelOf(*dot));
        if (clicks) {
            emit clicked(m_dots[*dot].row, event->modifiers());
        }
    }
}

void ScatterChart::focusInEvent(QFocusEvent* /*event*/) {
    m_plot->redrawOverlay();
}

void ScatterChart::focusOutEvent(QFocusEvent* /*event*/) {
    m_plot->redrawOverlay();
}

} // namespace stepwatch
