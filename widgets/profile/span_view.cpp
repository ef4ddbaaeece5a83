#include "widgets/profile/span_view.h"

#include "models/base/name_filter.h"
#include "models/text/numbers.h"
#include "widgets/charts/axis_ticks.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr double kZoomPerNotch = 1.5;
constexpr int kLoadHeight = 34;
constexpr double kNarrowestSpan = 3;

ValueRange around(const Timeline::Span& span, double times) {
    const double margin = std::max(span.end - span.start, 0.01) * (times - 1) / 2;
    return {span.start - margin, span.end + margin};
}

} // namespace

SpanView::SpanView(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStatusTip(tr("Drag to pan, Ctrl+wheel to zoom, Shift+drag to select a range. Double-click a span to "
                    "zoom to it, or elsewhere to see all."));
    theme::follow(this, [this] { setSearch(m_search); });
}

void SpanView::setTimeline(std::shared_ptr<const Timeline> timeline, bool isOther) {
    const double shift = m_timeline->originUs - timeline->originUs;
    for (std::optional<ValueRange>* range : {&m_zoom, &m_selection}) {
        *range = *range && !isOther
                     ? std::optional(ValueRange{(*range)->lowest + shift, (*range)->highest + shift})
                     : std::nullopt;
    }
    const std::size_t lineCount = m_lines.size();
    m_timeline = std::move(timeline);
    m_lines.clear();
    for (const Timeline::Lane& lane : m_timeline->lanes) {
        if (!lane.title.isEmpty()) {
            m_lines.push_back({&lane, nullptr});
        }
        for (const Timeline::Row& row : lane.rows) {
            m_lines.push_back({&lane, &row});
        }
    }
    if (isOther || shift != 0 || lineCount != m_lines.size()) {
        m_chosen.reset();
        m_drag.reset();
    }
    setSearch(m_search);
    fitScrollBar();
    emit rangeChanged();
}

void SpanView::setLoad(Load load) {
    m_load = std::move(load);
    fitScrollBar();
}

void SpanView::setSearch(const QString& text) {
    m_search = text;
    const NameFilter filter(text);
    const QColor base = palette().color(QPalette::Base);
    m_matches.clear();
    m_colors.clear();
    for (const QString& name : m_timeline->names) {
        m_matches.push_back(text.isEmpty() || filter.matches(name));
        m_colors.push_back(theme::blend(
            base, theme::runColor(static_cast<int>(qChecksum(name.left(200).toUtf8()) % 8), palette()),
            m_matches.back() ? 0.5F : 0.08F));
    }
    viewport()->update();
}

void SpanView::findNext() {
    const auto orderOf = [](const Hit& hit) { return std::pair(hit.span.start, hit.line); };
    for (const bool wraps : {false, true}) {
        std::optional<Hit> next;
        for (std::size_t line = 0; line < m_lines.size(); ++line) {
            const std::span<const Timeline::Span> row = m_lines[line].row != nullptr
                                                            ? std::span(*m_lines[line].row)
                                                            : std::span<const Timeline::Span>();
            const bool goesOn = m_chosen && !wraps;
            for (auto span =
                     goesOn ? std::ranges::lower_bound(row, m_chosen->span.start, {}, &Timeline::Span::start)
                            : row.begin();
                 span != row.end() && (!next || span->start < next->span.start); ++span) {
                if (const Hit hit{line, *span};
                    m_matches[span->name] && (!goesOn || orderOf(hit) > orderOf(*m_chosen))) {
                    next = hit;
                }
            }
        }
        if (next) {
            zoomTo(around(next->span, 5));
            verticalScrollBar()->setValue(static_cast<int>(next->line) * lineHeight() -
                                          viewport()->height() / 3);
            choose(next);
            return;
        }
    }
}

void SpanView::zoomTo(std::optional<ValueRange> range) {
    constexpr double kNarrowestUs = 0.01;
    if (!range ||
        (range->size() >= std::max(kNarrowestUs, std::abs(range->highest) * 1e-13) && range->size() < 1e16)) {
        m_zoom = range;
        viewport()->update();
        emit rangeChanged();
    }
}

ValueRange SpanView::shownRange() const {
    return m_zoom.value_or(m_timeline->range.size() > 0 ? m_timeline->range : ValueRange{0, 1});
}

int SpanView::lineHeight() const {
    return fontMetrics().height() + 3;
}

int SpanView::headHeight() const {
    return lineHeight() + (m_load ? kLoadHeight : 0);
}

double SpanView::pixelOf(double time) const {
    return std::clamp((time - shownRange().lowest) / shownRange().size() * viewport()->width(), -10.0,
                      viewport()->width() + 10.0);
}

double SpanView::timeAt(double pixel) const {
    return shownRange().lowest + pixel / std::max(viewport()->width(), 1) * shownRange().size();
}

std::optional<SpanView::Hit> SpanView::hitAt(const QPointF& position) const {
    const auto line = static_cast<std::size_t>(
        std::max(position.y() - headHeight() + verticalScrollBar()->value(), 0.0) / lineHeight());
    if (position.y() < headHeight() || line >= m_lines.size() || m_lines[line].row == nullptr) {
        return std::nullopt;
    }
    const Timeline::Row& row = *m_lines[line].row;
    for (const double reach : {0.0, kNarrowestSpan}) {
        if (const auto span =
                std::ranges::lower_bound(row, timeAt(position.x() - reach), {}, &Timeline::Span::end);
            span != row.end() && span->start <= timeAt(position.x() + reach)) {
            return Hit{line, *span};
        }
    }
    return std::nullopt;
}

void SpanView::choose(const std::optional<Hit>& hit) {
    m_chosen = hit;
    viewport()->update();
    QStringList lines;
    if (hit) {
        const Timeline::Span& span = hit->span;
        lines << m_timeline->names[span.name]
              << tr("Takes %1").arg(formatMicroseconds(span.end - span.start));
        if (span.launcherName != Timeline::kNone) {
            lines << tr("Launched by %1").arg(m_timeline->names[span.launcherName]);
        }
        if (span.trace != Timeline::kNone) {
            lines << tr("Starts at %1 s").arg(formatValue(span.start / 1e6, 10))
                  << m_lines[hit->line].lane->title << m_timeline->argumentsOf(span)
                  << m_timeline->traces[span.trace]->document.path;
        }
    }
    lines.removeAll(QString());
    emit spanChosen(lines.join(u'\n'));
}

std::optional<SpanView::Hit> SpanView::spanNear(std::size_t line, double time) const {
    const Timeline::Row* row = m_lines[line].row;
    if (row == nullptr || row->empty()) {
        return std::nullopt;
    }
    const auto span = std::ranges::lower_bound(*row, time, {}, &Timeline::Span::end);
    return Hit{line, span == row->end() ? row->back() : *span};
}

std::optional<SpanView::Hit> SpanView::neighbour(int key) const {
    if (m_chosen && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const Timeline::Row* row = m_lines[m_chosen->line].row;
        if (row == nullptr) { // the lanes have changed since it was chosen
            return std::nullopt;
        }
        const auto same = std::ranges::equal_range(*row, m_chosen->span.start, {}, &Timeline::Span::start);
        if (key == Qt::Key_Left ? same.begin() == row->begin() : same.end() == row->end()) {
            return std::nullopt;
        }
        return Hit{m_chosen->line, key == Qt::Key_Left ? *std::prev(same.begin()) : *same.end()};
    }
    const qsizetype stride = m_chosen && key == Qt::Key_Up ? -1 : 1;
    const double time =
        m_chosen ? (m_chosen->span.start + m_chosen->span.end) / 2 : timeAt(viewport()->width() / 2.0);
    const qsizetype first = m_chosen ? static_cast<qsizetype>(m_chosen->line) + stride
                                     : verticalScrollBar()->value() / lineHeight();
    for (qsizetype line = first; line >= 0 && line < std::ssize(m_lines); line += stride) {
        if (const std::optional<Hit> hit = spanNear(static_cast<std::size_t>(line), time)) {
            return hit;
        }
    }
    return std::nullopt;
}

void SpanView::bringIntoSight(const Hit& hit) {
    if (const ValueRange shown = shownRange();
        hit.span.end <= shown.lowest || hit.span.start >= shown.highest) {
        zoomTo(ValueRange{hit.span.start - shown.size() / 2, hit.span.start + shown.size() / 2});
    }
    QScrollBar* bar = verticalScrollBar();
    const int top = static_cast<int>(hit.line) * lineHeight();
    bar->setValue(std::min(top, std::max(bar->value(), top + lineHeight() - bar->pageStep())));
}

void SpanView::zoomAround(double pixel, double factor) {
    const double time = timeAt(pixel);
    zoomTo(ValueRange{std::lerp(time, shownRange().lowest, 1 / factor),
                      std::lerp(time, shownRange().highest, 1 / factor)});
}

void SpanView::fitScrollBar() {
    const int room = viewport()->height() - headHeight();
    verticalScrollBar()->setRange(
        0, std::max(static_cast<int>(std::min<std::size_t>(m_lines.size(), 10'000'000)) * lineHeight() - room,
                    0));
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setSingleStep(lineHeight());
    viewport()->update();
}

void SpanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    const int height = lineHeight();
    for (auto line = static_cast<std::size_t>(verticalScrollBar()->value() / height); line < m_lines.size();
         ++line) {
        const int top = headHeight() + static_cast<int>(line) * height - verticalScrollBar()->value();
        if (top > viewport()->height()) {
            break;
        }
        if (m_lines[line].row != nullptr) {
            paintRow(painter, *m_lines[line].row, top);
        } else {
            painter.setPen(theme::mutedText(palette()));
            painter.drawText(QRect(theme::kGap, top, viewport()->width(), height),
                             Qt::AlignBottom | Qt::TextSingleLine, m_lines[line].lane->title);
        }
        if (m_chosen && m_chosen->line == line) {
            painter.setPen(QPen(palette().color(QPalette::Text), 2));
            painter.drawRect(QRectF(QPointF(pixelOf(m_chosen->span.start), top),
                                    QPointF(pixelOf(m_chosen->span.end), top + height - 1)));
        }
    }
    paintHead(painter);
    if (m_selection) {
        QColor tint = palette().color(QPalette::Highlight);
        tint.setAlpha(45);
        painter.fillRect(QRectF(QPointF(pixelOf(m_selection->lowest), 0),
                                QPointF(pixelOf(m_selection->highest), viewport()->height())),
                         tint);
    }
    theme::paintFocus(painter, *this, viewport()->rect());
}

void SpanView::paintHead(QPainter& painter) const {
    if (m_timeline->spanCount == 0) { // its times would mean nothing
        return;
    }
    const int width = viewport()->width();
    painter.fillRect(0, 0, width, headHeight(), palette().base());
    const ValueRange range = shownRange();
    const double unit = range.size() >= 2e6 ? 1e6 : 1e3;
    const Ticks ticks =
        ticksFor({range.lowest / unit, range.highest / unit}, Scale::Linear, std::max(width / 140, 2));
    painter.setPen(theme::mutedText(palette()));
    for (qsizetype index = 0; index < ticks.positions.size(); ++index) {
        const int x = qRound(pixelOf(ticks.positions[index] * unit));
        painter.fillRect(x, 0, 1, headHeight(), theme::hairline(palette()));
        painter.drawText(QRect(x + theme::kSmallGap, 0, width, lineHeight()), Qt::AlignVCenter,
                         ticks.labels[index] + (unit == 1e6 ? u" s"_s : u" ms"_s));
    }
    for (int x = 0; m_load && x < width; x += 2) {
        if (const double load = m_load(std::llround((m_timeline->originUs + timeAt(x)) / 1000));
            !std::isnan(load)) {
            const int bar = qRound(std::clamp(load, 0.0, 100.0) / 100 * (kLoadHeight - 3)) + 1;
            painter.fillRect(
                x, headHeight() - 1 - bar, 2, bar,
                theme::blend(palette().color(QPalette::Base), theme::successColor(palette()), 0.45F));
        }
    }
    if (m_load) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QRect(theme::kGap, lineHeight(), width, kLoadHeight), Qt::AlignTop,
                         tr("GPU utilisation"));
    }
    painter.fillRect(0, headHeight() - 1, width, 1, theme::hairline(palette()));
}

void SpanView::paintRow(QPainter& painter, const Timeline::Row& row, int top) const {
    const ValueRange range = shownRange();
    const double perPixel = range.size() / std::max(viewport()->width(), 1);
    const int height = lineHeight() - 1;
    for (auto span = std::ranges::lower_bound(row, range.lowest, {}, &Timeline::Span::end);
         span != row.end() && span->start <= range.highest;) {
        const double left = pixelOf(span->start);
        const double width = pixelOf(span->end) - left;
        if (width >= kNarrowestSpan) {
            painter.fillRect(QRectF(left, top, width - 1, height), m_colors[span->name]);
            if (const int room = static_cast<int>(left + width - std::max(left, 0.0)) - theme::kGap;
                room > 2 * height) {
                painter.setPen(m_matches[span->name] ? palette().color(QPalette::Text)
                                                     : theme::mutedText(palette()));
                painter.drawText(QRectF(std::max(left, 0.0) + theme::kSmallGap, top, room, height),
                                 Qt::AlignVCenter | Qt::TextSingleLine,
                                 fontMetrics().elidedText(m_timeline->names[span->name].left(room / 3),
                                                          Qt::ElideRight, room));
            }
            ++span;
            continue;
        }
        // All that end within the next pixel are drawn as one. A few are looked at for a match.
        constexpr std::ptrdiff_t kMostLookedAt = 64;
        const auto end = std::ranges::upper_bound(
            span + 1, row.end(), std::max(span->end, span->start + perPixel), {}, &Timeline::Span::end);
        const auto lookedEnd = span + std::min(end - span, kMostLookedAt);
        const auto match = std::find_if(span, lookedEnd,
                                        [this](const Timeline::Span& each) { return m_matches[each.name]; });
        painter.fillRect(static_cast<int>(left), top, std::max(qRound(width), 1), height,
                         m_colors[(match != lookedEnd ? match : span)->name]);
        span = end;
    }
}

void SpanView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void SpanView::mousePressEvent(QMouseEvent* event) {
    m_drag = Drag{event->position(), shownRange(), verticalScrollBar()->value(),
                  event->modifiers().testFlag(Qt::ShiftModifier)};
}

void SpanView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        return;
    }
    const QPointF distance = event->position() - m_drag->start;
    m_drag->hasMoved |= distance.manhattanLength() > 4;
    if (!m_drag->hasMoved) {
        return;
    }
    if (m_drag->selects) {
        const auto [lowest, highest] =
            std::minmax({timeAt(m_drag->start.x()), timeAt(event->position().x())});
        m_selection = {lowest, highest};
        zoomTo(m_zoom);
    } else {
        const double shift = distance.x() / viewport()->width() * m_drag->range.size();
        verticalScrollBar()->setValue(m_drag->scrolled - qRound(distance.y()));
        zoomTo(ValueRange{m_drag->range.lowest - shift, m_drag->range.highest - shift});
    }
}

void SpanView::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && !drag->hasMoved) {
        choose(hitAt(event->position()));
        if (!m_chosen && std::exchange(m_selection, std::nullopt)) {
            emit rangeChanged();
        }
    }
}

void SpanView::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Hit> hit = hitAt(event->position());
    zoomTo(hit ? std::optional(around(hit->span, 1.1)) : std::nullopt);
}

void SpanView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAround(event->position().x(), std::pow(kZoomPerNotch, event->angleDelta().y() / 120.0));
    } else if (const QPoint turn = event->angleDelta(); std::abs(turn.x()) > std::abs(turn.y())) {
        zoomTo(ValueRange{timeAt(-turn.x() / 2.0), timeAt(viewport()->width() - turn.x() / 2.0)});
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void SpanView::keyPressEvent(QKeyEvent* event) {
    const int width = viewport()->width();
    const int key = event->key();
    const bool isSideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if ((isSideways || key == Qt::Key_Up || key == Qt::Key_Down) &&
        event->modifiers().testFlag(Qt::ControlModifier)) {
        if (const std::optional<Hit> hit = neighbour(key)) {
            bringIntoSight(*hit);
            choose(hit);
        }
    } else if (isSideways && event->modifiers().testFlag(Qt::ShiftModifier)) {
        const double growth = shownRange().size() / 20;
        const ValueRange before = m_selection.value_or(ValueRange{timeAt(width / 2.0), timeAt(width / 2.0)});
        m_selection = key == Qt::Key_Left ? ValueRange{before.lowest - growth, before.highest}
                                          : ValueRange{before.lowest, before.highest + growth};
        zoomTo(m_zoom);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomAround(width / 2.0, key == Qt::Key_Minus ? 1 / kZoomPerNotch : kZoomPerNotch);
    } else if (isSideways) {
        const double shift = width * (key == Qt::Key_Left ? -0.1 : 0.1);
        zoomTo(ValueRange{timeAt(shift), timeAt(width + shift)});
    } else if (key == Qt::Key_0 || key == Qt::Key_Home || key == Qt::Key_Escape) {
        m_selection.reset();
        zoomTo({});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        findNext();
    } else if (key == Qt::Key_Space && m_chosen) {
        zoomTo(around(m_chosen->span, 1.1));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool SpanView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Hit> hit = hitAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       hit ? plainToolTip(m_timeline->names[hit->span.name].left(500) + u'\n' +
                                          formatMicroseconds(hit->span.end - hit->span.start))
                           : QString(),
                       this);
    return true;
}

} // namespace stepwatch
