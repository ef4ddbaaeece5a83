#include "widgets/charts/scalar_chart.h"

#include "widgets/charts/cursor_painter.h"
#include "widgets/charts/drawing_pool.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

#include <cmath>

namespace stepwatch {
namespace {

/// A box thinner than this leaves that axis alone.
constexpr double kThinnestBox = 12;
constexpr int kStandInAfterMs = 12;
constexpr double kZoomPerNotch = 1.3;
constexpr std::size_t kMostPointsAtOnce = 20'000;

} // namespace

ScalarChart::ScalarChart(QWidget* parent)
    : QWidget(parent), m_framing(
                           [this](const std::shared_ptr<const ChartFrame>& frame) {
                               m_frame = frame;
                               m_needsFrame ? redraw() : showFrame();
                           },
                           {.pool = &drawingPool()}),
      m_header(new ChartHeader), m_plot(new Plot([this](QPainter& painter) { paintData(painter); },
                                                 [this](QPainter& painter) { paintOverlay(painter); })) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 1); // for the focus frame
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_plot, 1);
    connect(m_header, &ChartHeader::resetClicked, this, [this] { zoomTo({}); });
    connect(m_header, &ChartHeader::commanded, this, &ScalarChart::commanded);
    connect(&m_curves, &CurveLayer::ready, m_plot, &Plot::redraw);
    connect(&m_highlight, &CurveLayer::ready, m_plot, &Plot::redrawOverlay);
    connect(&m_worker, &CurveWorker::finished, this, &ScalarChart::redraw);
}

ScalarChart::~ScalarChart() {
    delete m_readout;
}

void ScalarChart::setContent(const ChartSpec& spec, const ChartOptions& options, const Zoom& zoom) {
    if (spec == m_spec && options == m_options && zoom == m_zoom) {
        return;
    }
    if (std::tie(spec.id, spec.xAxis, spec.xMetric) != std::tie(m_spec.id, m_spec.xAxis, m_spec.xMetric)) {
        dropFrame();
    }
    ChartOptions resmoothed = m_options;
    resmoothed.smoothing = options.smoothing;
    const bool onlySmoothingDiffers = spec == m_spec && options == resmoothed && zoom == m_zoom;
    m_spec = spec;
    m_options = options;
    m_zoom = zoom;
    setAccessibleName(spec.title);
    m_header->setContent(spec, options.isEnlarged);
    requestCurves(spec, options, m_worker);
    if (!onlySmoothingDiffers || !m_worker.isBusy()) { // else the picture is the same until it has finished
        redraw();
    }
}

void ScalarChart::setPointer(const Pointer& pointer) {
    if (pointer != m_pointer) {
        m_pointer = pointer;
        m_plot->redrawOverlay();
    }
}

QPointF ScalarChart::positionOf(double x, double value) const {
    return m_plot->pos() +
           QPointF(m_plot->axis(Qt::Horizontal).pixelOf(x), m_plot->axis(Qt::Vertical).pixelOf(value));
}

bool ScalarChart::isSettled() const {
    return !m_worker.isBusy() && !m_framing.isBusy() && !m_curves.isBusy() && !m_highlight.isBusy();
}

void ScalarChart::redraw() {
    if (!isVisible()) {
        dropFrame(); // a spare chart must not keep old data alive
        return;
    }
    const int columns = qCeil(m_plot->width() * devicePixelRatioF());
    std::vector<PlottedCurve> curves = readyCurves(m_spec, m_worker);
    std::size_t cost = 0;
    for (const PlottedCurve& plotted : curves) {
        cost += std::min(plotted.points.track.series->size(), PointBlock::kGroupSize * columns) + 100;
    }
    const auto make = [curves = std::move(curves), spec = m_spec, options = m_options, zoom = m_zoom,
                       columns] {
        return std::make_shared<const ChartFrame>(frameOf(curves, spec, options, zoom, columns));
    };
    m_needsFrame = cost > kMostPointsAtOnce && m_framing.isBusy();
    if (cost <= kMostPointsAtOnce) {
        m_framing.cancel();
        m_frame = make();
    } else if (!m_framing.isBusy()) {
        m_framing.update(make);
    }
    showFrame();
}

void ScalarChart::dropFrame() {
    m_framing.cancel();
    m_frame = std::make_shared<const ChartFrame>();
    m_curves.clear();
    m_highlight.clear();
}

void ScalarChart::showFrame() {
    m_frame->setAxesOf(*m_plot);
    const bool isAhead = m_zoom.x && m_framing.isBusy();
    if (isAhead) { // the axis follows the mouse, ahead of the frame
        m_plot->setAxis(Qt::Horizontal, *m_zoom.x, m_frame->xScale);
    }
    if (m_frame->curves.empty()) {
        m_plot->setTicks(Qt::Horizontal, {});
        m_plot->setTicks(Qt::Vertical, {});
    }
    m_header->setZoomed(m_zoom != Zoom());
    if (isAhead && !m_frame->curves.empty()) {
        // Stretching the old picture takes a core from the new one, which is often there in time.
        QTimer::singleShot(kStandInAfterMs, Qt::PreciseTimer, this, [this] {
            if (m_framing.isBusy()) {
                m_plot->redraw();
            }
        });
    } else {
        m_plot->redraw();
    }
    if (m_cursor) {
        moveCursor(m_cursor);
    }
}

void ScalarChart::zoomTo(const Zoom& zoom) {
    constexpr double kFewestSteps = 0.5;
    constexpr double kMostTimesTheData = 4;
    if (m_frame->curves.empty() && zoom != Zoom()) {
        return; // its axes mean nothing yet, and the curves would arrive out of sight
    }
    if (zoom.x) {
        const double narrowest = m_spec.xAxis == XAxis::Metric ? m_frame->fullX.size() * 1e-12 : kFewestSteps;
        const double widest =
            isLogarithmic(m_frame->xScale)
                ? 1e30
                : std::max(kMostTimesTheData * m_frame->fullX.size(), m_frame->x.size() * 1.001);
        if (const bool isUseful = zoom.x->size() >= narrowest && zoom.x->size() <= widest; !isUseful) {
            return;
        }
    }
    m_zoom = zoom;
    redraw();
    emit zoomChanged(zoom);
}

void ScalarChart::zoomAround(double pixel, double factor) {
    const AxisMap x = m_plot->axis(Qt::Horizontal);
    zoomTo(
        {x.between(std::lerp(pixel, x.lowestPixel, 1 / factor), std::lerp(pixel, x.highestPixel, 1 / factor)),
         m_zoom.y});
}

void ScalarChart::panBy(const Drag& drag, const QPointF& distance) {
    const auto moved = [](const AxisMap& axis, double pixels) {
        return axis.between(axis.lowestPixel - pixels, axis.highestPixel - pixels);
    };
    // Values keep fitting themselves unless the user has taken charge of that axis too.
    zoomTo(
        {moved(drag.x, distance.x()), m_zoom.y ? std::optional(moved(drag.y, distance.y())) : std::nullopt});
}

std::optional<QRectF> ScalarChart::dragBox() const {
    if (!m_drag || m_drag->isPan || !m_cursor) {
        return std::nullopt;
    }
    const QRectF area = m_plot->area();
    QRectF box = QRectF(m_drag->start, *m_cursor).normalized();
    if (box.width() < kThinnestBox && box.height() < kThinnestBox) {
        return std::nullopt;
    }
    if (box.height() < kThinnestBox) {
        box = {box.left(), area.top(), box.width(), area.height()};
    } else if (box.width() < kThinnestBox) {
        box = {area.left(), box.top(), area.width(), box.height()};
    }
    return box & area;
}

void ScalarChart::moveCursor(const std::optional<QPointF>& position) {
    m_cursor = position;
    const bool isReading = position && !m_drag && m_plot->area().contains(position->toPoint());
    m_readoutRows = isReading ? readoutAt(*position, *m_frame, *m_plot) : std::vector<ReadoutRow>();
    if (!m_readoutRows.empty()) {
        if (!m_readout) {
            m_readout = new Readout(window());
        }
        m_readout->showRows(m_readoutRows, m_spec, *this, position->x());
    } else if (m_readout) {
        m_readout->hide();
    }
    const auto row = std::ranges::find_if(m_readoutRows, &ReadoutRow::isUnderCursor);
    const PlottedCurve* near = isReading ? curveNear(*position, *m_frame, *m_plot) : nullptr;
    m_pointer = {row != m_readoutRows.end() ? std::optional(row->x) : std::nullopt,
                 near != nullptr ? near->curve.runIds : QStringList()};
    m_plot->redrawOverlay();
    emit pointed(m_pointer);
}

void ScalarChart::paintData(QPainter& painter) {
    m_curves.paint(painter, m_frame, Canvas::of(*m_plot), {}, m_framing.isBusy());
    if (m_frame->curves.empty() && !m_framing.isBusy()) {
        const QString excuse = m_worker.isBusy()       ? tr("Calculating…")
                               : m_spec.curves.empty() ? m_spec.excuse
                                                       : tr("The series share no steps.");
        painter.setFont(font());
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(m_plot->area(), Qt::AlignCenter | Qt::TextWordWrap, excuse);
    }
}

void ScalarChart::paintHighlight(QPainter& painter) {
    const std::size_t all = m_frame->curves.size();
    if (curvesAmong(*m_frame, m_pointer.runIds).size() == all) {
        m_highlight.clear();
        return;
    }
    QColor veil = palette().color(QPalette::Base);
    veil.setAlphaF(all > 10 ? 0.78F : 0.6F);
    painter.fillRect(m_plot->area(), veil);
    m_highlight.paint(painter, m_frame, Canvas::of(*m_plot), m_pointer.runIds, m_framing.isBusy());
}

void ScalarChart::paintOverlay(QPainter& painter) {
    const QRectF area = m_plot->area();
    painter.setClipRect(area);
    paintHighlight(painter);
    if (m_spec.xAxis == XAxis::Steps && !m_frame->curves.empty()) {
        paintMarks(painter, *m_frame, Canvas::of(*m_plot), m_spec.marks);
    }
    if (const std::optional<QRectF> box = dragBox()) {
        QColor fill = palette().color(QPalette::Highlight);
        painter.setPen(fill);
        fill.setAlpha(40);
        painter.setBrush(fill);
        painter.drawRect(*box);
    }
    if (m_readoutRows.empty()) {
        paintSharedCursor(painter, *m_frame, *m_plot, m_pointer);
    } else {
        paintCursor(painter, *m_plot, m_readoutRows);
    }
}

void ScalarChart::mousePressEvent(QMouseEvent* event) {
    const QPointF position = event->position() - m_plot->pos();
    if (event->button() == Qt::RightButton) {
        return;
    }
    m_isCarried = position.y() < 0 && m_spec.isPinned && !m_options.isEnlarged;
    if (m_isCarried) {
        setCursor(Qt::ClosedHandCursor);
    } else if (m_plot->area().contains(position.toPoint())) {
        const bool isPan =
            event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier);
        m_drag = Drag{position, isPan, m_plot->axis(Qt::Horizontal), m_plot->axis(Qt::Vertical)};
        setCursor(isPan ? Qt::ClosedHandCursor : Qt::CrossCursor);
        moveCursor(position);
    }
}

void ScalarChart::mouseMoveEvent(QMouseEvent* event) {
    if (m_isCarried) {
        emit carriedTo(mapToParent(event->position().toPoint()), false);
        return;
    }
    m_cursor = event->position() - m_plot->pos();
    if (m_drag && m_drag->isPan) {
        panBy(*m_drag, *m_cursor - m_drag->start);
    } else {
        moveCursor(m_cursor);
    }
}

void ScalarChart::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_isCarried, false)) {
        unsetCursor();
        emit carriedTo(mapToParent(event->position().toPoint()), true);
        return;
    }
    m_cursor = event->position() - m_plot->pos();
    const std::optional<QRectF> box = dragBox();
    m_drag.reset();
    unsetCursor();
    if (box) {
        const QRectF area = m_plot->area();
        zoomTo({box->width() < area.width() ? m_plot->axis(Qt::Horizontal).between(box->left(), box->right())
                                            : m_zoom.x,
                box->height() < area.height() ? m_plot->axis(Qt::Vertical).between(box->top(), box->bottom())
                                              : m_zoom.y});
    }
    moveCursor(m_cursor);
}

void ScalarChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_header->geometry().contains(event->position().toPoint())) {
        emit commanded(ChartCommand::Enlarge);
    } else {
        zoomTo({});
    }
}

void ScalarChart::contextMenuEvent(QContextMenuEvent* /*event*/) {
    emit commanded(ChartCommand::ShowMenu);
}

void ScalarChart::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier) && !m_options.isEnlarged) {
        event->ignore(); // the page scrolls
        return;
    }
    zoomAround(event->position().x() - m_plot->x(), std::pow(kZoomPerNotch, event->angleDelta().y() / 120.0));
}

bool ScalarChart::obey(const QKeyEvent& event) {
    const bool escapes = m_options.isEnlarged && m_zoom == Zoom();
    for (const auto& [keys, command] : std::initializer_list<std::pair<QKeyCombination, ChartCommand>>{
             {Qt::Key_P, ChartCommand::Pin},
             {Qt::Key_Return, ChartCommand::Enlarge},
             {escapes ? Qt::Key_Escape : Qt::Key_Enter, ChartCommand::Enlarge},
             {Qt::CTRL | Qt::Key_C, ChartCommand::Copy},
             {Qt::CTRL | Qt::Key_Left, ChartCommand::MoveEarlier},
             {Qt::CTRL | Qt::Key_Right, ChartCommand::MoveLater}}) {
        if (event.keyCombination() == keys) {
            emit commanded(command);
            return true;
        }
    }
    return false;
}

void ScalarChart::keyPressEvent(QKeyEvent* event) {
    if (obey(*event)) {
        return;
    }
    const QRect area = m_plot->area();
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        zoomAround(area.center().x(), kZoomPerNotch);
        break;
    case Qt::Key_Minus:
        zoomAround(area.center().x(), 1 / kZoomPerNotch);
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        panBy({{}, true, m_plot->axis(Qt::Horizontal), m_plot->axis(Qt::Vertical)},
              {area.width() * (event->key() == Qt::Key_Left ? 0.1 : -0.1), 0});
        break;
    case Qt::Key_0:
    case Qt::Key_Escape:
        m_drag.reset();
        zoomTo({});
        break;
    default:
        event->ignore();
    }
}

void ScalarChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme::paintFocus(painter, *this, rect());
}

bool ScalarChart::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::Resize:
        redraw();
        break;
    case QEvent::Hide:
        m_drag.reset();
        if (std::exchange(m_isCarried, false)) {
            unsetCursor();
            emit carriedTo(std::nullopt, false);
        }
        [[fallthrough]];
    case QEvent::Leave:
    case QEvent::Move:
        if (m_cursor && !m_drag) {
            moveCursor(std::nullopt);
        }
        [[fallthrough]];
    case QEvent::Enter:
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        m_header->setActive(isVisible() && (hasFocus() || (underMouse() && event->type() != QEvent::Leave)));
        break;
    default:
        break;
    }
    return handled;
}

} // namespace stepwatch
