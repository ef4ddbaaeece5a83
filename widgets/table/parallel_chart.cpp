#include "widgets/table/parallel_chart.h"

#include "models/text/numbers.h"
#include "widgets/charts/axis_ticks.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace stepwatch {
namespace {

constexpr double kAxisReach = 14;
constexpr double kShortestDrag = 4;

/// Places with their labels. A few values are named themselves.
std::vector<std::pair<double, QString>> ticksOf(const ParallelAxis& axis, int most) {
    std::vector<std::pair<double, QString>> ticks;
    for (const QString& name : axis.names) {
        ticks.emplace_back(axis.placeOf(name).value_or(0), name.simplified());
    }
    if (axis.numbers.size() < 2 || (!axis.operand.statistic && std::ssize(axis.numbers) <= most)) {
        for (const double number : axis.numbers) {
            ticks.emplace_back(axis.placeOf(number).value_or(0), formatValue(number, 4));
        }
        return ticks;
    }
    const Ticks round = ticksFor({axis.numbers.front(), axis.numbers.back()},
                                 axis.isLogarithmic ? Scale::Logarithmic : Scale::Linear, most);
    for (qsizetype index = 0; index < round.positions.size(); ++index) {
        ticks.emplace_back(axis.placeOf(round.positions[index]).value_or(0), round.labels[index]);
    }
    return ticks;
}

} // namespace

ParallelChart::ParallelChart(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Parallel coordinates"));
    setStatusTip(tr("Drag along an axis to filter the runs, and click the axis to take that back."));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setMouseTracking(true);
    setMinimumHeight(7 * fontMetrics().height());
}

void ParallelChart::setRuns(const std::vector<const ListedRun*>& runs, const QList<MetricColumn>& metrics,
                            const QStringList& hiddenColumns, const RunFilter& filter) {
    m_filter = filter;
    if (runs.size() <= kMostRunsAtOnce) {
        m_task.cancel();
        m_plotOfFew.update(runs, metrics, hiddenColumns);
        take(std::make_shared<const ParallelPlot>(m_plotOfFew.takePicture()));
        return;
    }
    const auto copies = std::make_shared<std::vector<ListedRun>>();
    copies->reserve(runs.size());
    for (const ListedRun* listed : runs) {
        copies->push_back(*listed);
    }
    m_task.update([plot = m_plotOfMany, copies, metrics, hiddenColumns] {
        const std::vector<ListedRun> own = std::move(*copies);
        std::vector<const ListedRun*> pointers(own.size());
        std::ranges::transform(own, pointers.begin(), [](const ListedRun& listed) { return &listed; });
        plot->update(pointers, metrics, hiddenColumns);
        return std::make_shared<ParallelPlot>(plot->takePicture());
    });
}

void ParallelChart::take(std::shared_ptr<const ParallelPlot> plot) {
    if (auto old = std::exchange(m_plot, std::move(plot)); old->lines().size() > kMostRunsAtOnce) {
        discardInBackground(std::move(old));
    }
    update();
    emit plotted();
}

bool ParallelChart::isSettled() const {
    const bool awaitsPicture = m_plot->lines().size() > kMostLinesAtOnce && m_plot->hparamCount() > 0 &&
                               !visibleRegion().isEmpty() && lines() != m_paintedLines;
    return !m_task.isBusy() && !m_painting.isBusy() && !awaitsPicture;
}

void ParallelChart::setColors(const QHash<QString, QColor>& colors) {
    m_colors = colors;
    update();
}

void ParallelChart::setSelected(const QSet<QString>& runIds) {
    m_selected = runIds;
    update();
}

QRectF ParallelChart::area() const {
    const int line = fontMetrics().height();
    const double side = std::min(
        width() / (2.0 * static_cast<double>(std::max<std::size_t>(m_plot->axes().size(), 1))), 7.0 * line);
    return QRectF(rect()).adjusted(side, 2 * line + theme::kGap, -side, -2 * line);
}

ParallelLines ParallelChart::lines() const {
    ParallelLines placed{m_plot, area(), area().bottom() + 1.3 * fontMetrics().height(), palette(), m_colors};
    if (m_drag && m_drag->from != m_drag->to) {
        const std::vector<ParallelAxis>& axes = m_plot->axes();
        if (const auto axis = std::ranges::find(axes, m_drag->operand, &ParallelAxis::operand);
            axis != axes.end()) {
            placed.band = {static_cast<std::size_t>(axis - axes.begin()), m_drag->places().lowest,
                           m_drag->places().highest};
        }
    }
    return placed;
}

QPointF ParallelChart::positionOf(std::size_t axis, std::optional<double> place) const {
    return lines().positionOf(axis, place);
}

double ParallelChart::placeAt(double y) const {
    return (area().bottom() - y) / area().height();
}

std::optional<std::size_t> ParallelChart::axisAt(const QPointF& position) const {
    for (std::size_t axis = 0; axis < m_plot->axes().size(); ++axis) {
        if (std::abs(positionOf(axis, 0).x() - position.x()) <= kAxisReach) {
            return axis;
        }
    }
    return std::nullopt;
}

const ParallelPlot::Line* ParallelChart::lineAt(const QPointF& position) const {
    const ParallelPlot::Line* nearest = nullptr;
    double least = theme::kGap;
    const ParallelLines placed = lines();
    for (const ParallelPlot::Line& line : m_plot->lines()) {
        const QPolygonF path = line.passesFilter ? placed.pathOf(line) : QPolygonF();
        for (qsizetype index = 1; index < path.size(); ++index) {
            const double along =
                (position.x() - path[index - 1].x()) / (path[index].x() - path[index - 1].x());
            const double distance =
                std::abs(std::lerp(path[index - 1].y(), path[index].y(), along) - position.y());
            if (along >= 0 && along <= 1 && distance < least) {
                least = distance;
                nearest = &line;
            }
        }
    }
    return nearest;
}

void ParallelChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_plot->hparamCount() == 0) {
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The checked runs differ in no hyperparameter."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintLines(painter);
    for (std::size_t axis = 0; axis < m_plot->axes().size(); ++axis) {
        paintAxis(painter, axis);
    }
}

void ParallelChart::paintLines(QPainter& painter) {
    const ParallelLines placed = lines();
    QSet<QString> raised = m_selected;
    if (!m_pointed.isEmpty()) {
        raised << m_pointed;
    }
    // With most of them chosen, none would stand out.
    const bool hasRaised = !raised.isEmpty() && std::cmp_less_equal(raised.size(), kMostLinesAtOnce);
    painter.setOpacity(hasRaised ? 0.4 : 1);
    if (m_plot->lines().size() <= kMostLinesAtOnce) {
        placed.paintAll(painter);
    } else {
        if (std::exchange(m_paintedLines, placed) != placed) {
            m_painting.update([placed, size = size(), ratio = devicePixelRatio()] {
                QImage picture(size * ratio, QImage::Format_ARGB32_Premultiplied);
                picture.setDevicePixelRatio(ratio);
                picture.fill(Qt::transparent);
                QPainter own(&picture);
                own.setRenderHint(QPainter::Antialiasing);
                placed.paintAll(own);
                own.end();
                return picture;
            });
        }
        painter.drawImage(rect(), m_picture);
    }
    painter.setOpacity(1);
    if (hasRaised) {
        placed.paintRaised(painter, raised);
    }
}

void ParallelChart::paintAxis(QPainter& painter, std::size_t index) const {
    const ParallelAxis& axis = m_plot->axes()[index];
    const double x = positionOf(index, 0).x();
    const double room =
        area().width() / static_cast<double>(std::max<std::size_t>(m_plot->axes().size() - 1, 1)) -
        theme::kGap;
    const int line = fontMetrics().height();
    const double left = std::max(x - room / 2, 1.0 * theme::kGap);
    const double right = std::min(x + room / 2, 1.0 * width() - theme::kGap);
    const QString title =
        fontMetrics().elidedText(axis.title.simplified(), Qt::ElideMiddle, static_cast<int>(right - left));
    const double titleWidth = fontMetrics().horizontalAdvance(title);
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QPointF(std::max(left, std::min(x - titleWidth / 2, right - titleWidth)),
                             theme::kGap + fontMetrics().ascent()),
                     title);
    painter.setPen(theme::mutedText(palette()));
    painter.drawLine(positionOf(index, 0), positionOf(index, 1));

    if (const std::optional<ValueRange> places = m_drag && m_drag->operand == axis.operand
                                                     ? m_drag->places()
                                                     : axis.placesOf(m_filter.demandsOn(axis.operand))) {
        QColor fill = theme::accent(palette());
        painter.setPen(fill);
        fill.setAlpha(60);
        painter.setBrush(fill);
        const QPointF pad(theme::kSmallGap + 1, theme::kSmallGap);
        painter.drawRoundedRect(
            QRectF(positionOf(index, places->highest) - pad, positionOf(index, places->lowest) + pad), 2, 2);
    }

    painter.setFont(theme::font(theme::Type::Small));
    const QFontMetrics metrics = painter.fontMetrics();
    QColor ground = palette().color(QPalette::Base);
    ground.setAlphaF(0.8F);
    double lastTop = height();
    const auto label = [&](std::optional<double> place, const QString& whole) {
        // The last axis has no lines to its right.
        const bool isRight = index + 1 == m_plot->axes().size();
        const double most = std::min(room, isRight ? width() - x : x) - theme::kLargeGap;
        const QString text = metrics.elidedText(whole, Qt::ElideMiddle, static_cast<int>(most));
        QRectF box(0, 0, metrics.horizontalAdvance(text) + theme::kSmallGap, metrics.height());
        box.moveCenter(positionOf(index, place));
        isRight ? box.moveLeft(x + theme::kGap) : box.moveRight(x - theme::kGap);
        if (box.bottom() <= lastTop) {
            lastTop = box.top();
            painter.fillRect(box, ground);
            painter.setPen(theme::mutedText(palette()));
            painter.drawText(box, Qt::AlignCenter, text);
        }
    };
    if (std::ranges::any_of(m_plot->lines(),
                            [index](const ParallelPlot::Line& each) { return !each.places[index]; })) {
        label(std::nullopt, tr("none"));
    }
    for (const auto& [place, text] :
         ticksOf(axis, std::max(2, static_cast<int>(area().height()) / (2 * line)))) {
        label(place, text);
    }
}

void ParallelChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (const std::optional<std::size_t> axis = axisAt(event->position())) {
        const double place = placeAt(event->position().y());
        m_drag = Drag{m_plot->axes()[*axis].operand, place, place};
    } else if (const ParallelPlot::Line* line = lineAt(event->position())) {
        emit clicked(QString(line->runId), event->modifiers());
    }
}

void ParallelChart::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag) {
        m_drag->to = placeAt(event->position().y());
        update();
        return;
    }
    const bool isOnAxis = axisAt(event->position()).has_value();
    const ParallelPlot::Line* line = isOnAxis ? nullptr : lineAt(event->position());
    setCursor(isOnAxis ? Qt::SizeVerCursor : line != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       line != nullptr ? plainToolTip(line->name) : QString(), this);
    point(line);
}

void ParallelChart::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    const auto axis = drag ? std::ranges::find(m_plot->axes(), drag->operand, &ParallelAxis::operand)
                           : m_plot->axes().end();
    update();
    if (axis != m_plot->axes().end()) {
        const ValueRange places = Drag{{}, drag->from, placeAt(event->position().y())}.places();
        const bool isClick = places.size() * area().height() < kShortestDrag;
        if (!isClick || !m_filter.demandsOn(drag->operand).empty()) {
            const QString text =
                m_filter.withDemands(drag->operand, isClick ? QString() : axis->conditionsFor(places));
            m_filter = RunFilter::parse(text).value_or(m_filter); // the next drag may come before the runs do
            emit filterChosen(text);
        }
    }
}

void ParallelChart::leaveEvent(QEvent* /*event*/) {
    point(nullptr);
}

void ParallelChart::point(const ParallelPlot::Line* line) {
    const QString id = line != nullptr ? line->runId : QString();
    if (std::exchange(m_pointed, id) != id) {
        update();
        emit pointed(id.isEmpty() ? QStringList() : QStringList{id});
    }
}

} // namespace stepwatch
