#include "widgets/editor/step_strip.h"

#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kThinnestMark = 2;
constexpr int kTickLength = 3;

/// The smallest of 1, 2, 5, 10, 20… that is at least `least`.
qint64 roundSpacing(double least) {
    constexpr qint64 kLargestPower = 100'000'000'000'000'000;
    qint64 power = 1;
    while (power < kLargestPower && static_cast<double>(power) * 10 < least) {
        power *= 10;
    }
    for (const qint64 factor : {1, 2, 5}) {
        if (static_cast<double>(power * factor) >= least) {
            return power * factor;
        }
    }
    return power * 10;
}

} // namespace

StepStrip::StepStrip(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Steps"));
}

void StepStrip::setLanes(std::vector<Lane> lanes, Range shown) {
    m_lanes = std::move(lanes);
    m_shown = {shown.first, std::max(shown.end, shown.first + 1)};
    QStringList lines;
    for (const Lane& lane : m_lanes) {
        lines << u"%1: %2"_s.arg(lane.label, lane.note);
    }
    setAccessibleDescription(lines.join(u'\n'));
    updateGeometry();
    fitScrollBar();
    viewport()->update();
}

void StepStrip::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void StepStrip::fitScrollBar() {
    verticalScrollBar()->setSingleStep(laneHeight());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(0, sizeHint().height() - viewport()->height()));
}

int StepStrip::laneHeight() const {
    return fontMetrics().height() + theme::kSmallGap;
}

QSize StepStrip::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 60, (static_cast<int>(m_lanes.size()) + 1) * laneHeight()};
}

QSize StepStrip::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 20, 3 * laneHeight()};
}

QRect StepStrip::trackArea() const {
    int labelWidth = 0;
    for (const Lane& lane : m_lanes) {
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(lane.label) + 1);
    }
    const int left = std::min(labelWidth, width() * 2 / 5) + theme::kGap;
    return {left, 0, std::max(1, viewport()->width() - left - theme::kSmallGap),
            std::min(sizeHint().height(), viewport()->height()) - laneHeight()};
}

double StepStrip::positionOf(qint64 step, const QRect& area) const {
    return area.left() + static_cast<double>(step - m_shown.first) /
                             static_cast<double>(m_shown.end - m_shown.first) * area.width();
}

void StepStrip::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    const QRect area = trackArea();
    painter.setClipRect(0, 0, width(), area.height() - theme::kSmallGap);
    QRect track(area.left(), -verticalScrollBar()->value(), area.width(), laneHeight() - theme::kSmallGap);
    for (const Lane& lane : m_lanes) {
        if (track.bottom() >= event->rect().top() && track.top() <= event->rect().bottom()) {
            paintLane(painter, lane, track);
        }
        track.translate(0, laneHeight());
    }
    painter.setClipping(false);
    paintAxis(painter, area);
}

void StepStrip::paintLane(QPainter& painter, const Lane& lane, const QRect& track) const {
    const QRect label(0, track.top(), track.left() - theme::kGap, track.height());
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(label, Qt::AlignVCenter,
                     fontMetrics().elidedText(lane.label, Qt::ElideMiddle, label.width()));
    painter.fillRect(
        track, theme::blend(palette().color(QPalette::Base), palette().color(QPalette::WindowText), 0.07F));

    const QColor color =
        isEnabled() ? palette().color(QPalette::Active, QPalette::Highlight) : theme::mutedText(palette());
    QRect previous;
    const auto fill = [&](Range range) {
        const qint64 first = std::max(range.first, m_shown.first);
        const qint64 end = std::min(range.end, m_shown.end);
        if (first >= end) {
            return;
        }
        const int left = std::min(qRound(positionOf(first, track)), track.right() + 1 - kThinnestMark);
        const int length = std::max(kThinnestMark, qRound(positionOf(end, track)) - left - 1);
        if (const QRect block(left, track.top(), length, track.height()); block != previous) {
            painter.fillRect(previous = block, color);
        }
    };
    std::ranges::for_each(lane.ranges, fill);
    for (const qint64 step : lane.marks) {
        fill({step, step + 1});
    }
    if (previous.isNull()) {
        const QRect inside = track.adjusted(theme::kSmallGap, 0, -theme::kSmallGap, 0);
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(inside, Qt::AlignVCenter,
                         fontMetrics().elidedText(lane.note, Qt::ElideRight, inside.width()));
    }
}

void StepStrip::paintAxis(QPainter& painter, const QRect& area) const {
    const int room = fontMetrics().horizontalAdvance(formatCount(m_shown.end)) + theme::kLargeGap;
    const qint64 spacing =
        roundSpacing(static_cast<double>(m_shown.end - m_shown.first) * room / area.width());
    const int top = area.bottom() + 1 - theme::kSmallGap;
    painter.setPen(theme::mutedText(palette()));
    for (qint64 step = (m_shown.first + spacing - 1) / spacing * spacing; step < m_shown.end;
         step += spacing) {
        const int x = qRound(positionOf(step, area));
        const QString text = formatCount(step);
        if (x + fontMetrics().horizontalAdvance(text) <= viewport()->width()) {
            painter.drawLine(x, top + 1, x, top + kTickLength);
            painter.drawText(x, top + kTickLength + fontMetrics().ascent(), text);
        }
    }
}

QString StepStrip::toolTipAt(QPoint point) const {
    const QRect area = trackArea();
    if (point.y() < 0 || point.y() > area.bottom()) {
        return {};
    }
    const Lane& lane = m_lanes[(point.y() + verticalScrollBar()->value()) / laneHeight()];
    QStringList lines{lane.label, lane.note};
    if (area.contains(point)) {
        const double share = static_cast<double>(point.x() - area.left()) / area.width();
        const qint64 step =
            m_shown.first + static_cast<qint64>(share * static_cast<double>(m_shown.end - m_shown.first));
        lines << tr("Under the pointer: step %1").arg(formatCount(step));
    }
    lines.removeAll(QString());
    return plainToolTip(lines.join(u'\n'));
}

bool StepStrip::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), this);
    return true;
}

} // namespace stepwatch
