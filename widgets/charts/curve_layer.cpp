#include "widgets/charts/curve_layer.h"

#include "widgets/charts/drawing_pool.h"

#include <QPainter>

namespace stepwatch {
namespace {

constexpr std::size_t kMostVerticesAtOnce = 6000;

std::size_t vertexCount(const std::vector<const PlottedCurve*>& curves) {
    std::size_t count = 0;
    for (const PlottedCurve* plotted : curves) {
        for (const Envelope* envelope :
             {&plotted->raw, &plotted->boldLine(), &plotted->superseded, &plotted->upper}) {
            for (const auto& line : envelope->lines) {
                count += line.size() + 20;
            }
        }
    }
    return count;
}

/// Where the area of `from` lies on `to`.
QRectF mapped(const Canvas& from, const Canvas& to) {
    const auto map = [&](const QPointF& point) {
        return QPointF(to.x.pixelOf(from.x.valueAt(point.x())), to.y.pixelOf(from.y.valueAt(point.y())));
    };
    const QRectF area = from.area;
    return from == to ? area : QRectF(map(area.topLeft()), map(area.bottomRight()));
}

} // namespace

CurveLayer::CurveLayer()
    : m_task(
          [this](const QImage& image) {
              m_done = std::exchange(m_started, {});
              m_image = image;
              emit ready();
          },
          {.pool = &drawingPool()}) {}

void CurveLayer::paint(QPainter& painter, const std::shared_ptr<const ChartFrame>& frame,
                       const Canvas& canvas, const QStringList& runIds, bool isPassing) {
    const std::vector<const PlottedCurve*> curves = curvesAmong(*frame, runIds);
    if (vertexCount(curves) <= kMostVerticesAtOnce) {
        clear();
        paintCurves(painter, curves, canvas);
        return;
    }
    const Job job{frame, canvas, runIds, painter.device()->devicePixelRatioF()};
    if (job != m_done && !m_task.isBusy() &&
        (!isPassing || frame != m_done.frame || runIds != m_done.runIds)) {
        m_started = job;
        m_task.update([job] { return render(job); });
    }
    const Canvas& old = m_done.canvas;
    const bool isComparable = m_done.runIds == runIds && old.x.isLogarithmic == canvas.x.isLogarithmic &&
                              old.y.isLogarithmic == canvas.y.isLogarithmic;
    if (const QRectF place = mapped(old, canvas);
        !m_image.isNull() && isComparable && place.width() + place.height() < 1e5) {
        painter.setClipRect(canvas.area);
        painter.drawImage(place, m_image);
    }
}

void CurveLayer::clear() {
    m_task.cancel();
    m_started = {};
    m_done = {};
    m_image = {};
}

QImage CurveLayer::render(const Job& job) {
    QImage image(job.canvas.area.size() * job.pixelRatio, QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull()) {
        image.setDevicePixelRatio(job.pixelRatio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.translate(-job.canvas.area.topLeft());
        paintCurves(painter, curvesAmong(*job.frame, job.runIds), job.canvas);
    }
    return image;
}

} // namespace stepwatch
