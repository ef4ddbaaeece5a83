#pragma once

#include "models/base/background_task.h"
#include "widgets/charts/curve_painter.h"

#include <QImage>

namespace stepwatch {

/// Paints curves without holding up the window: a few at once, many on a worker. Until the worker is done,
/// its last picture is stretched to the new axes, so zooming and panning follow the mouse.
class CurveLayer : public QObject {
    Q_OBJECT

public:
    CurveLayer();

    /// With `runIds`, only their curves. A frame that `isPassing` is about to be replaced, so it is not
    /// painted twice.
    void paint(QPainter& painter, const std::shared_ptr<const ChartFrame>& frame, const Canvas& canvas,
               const QStringList& runIds, bool isPassing);
    /// What was painted so far must not stand in for what comes next.
    void clear();
    bool isBusy() const { return m_task.isBusy(); }

signals:
    /// It is time to paint again.
    void ready();

private:
    struct Job {
        std::shared_ptr<const ChartFrame> frame;
        Canvas canvas;
        QStringList runIds;
        double pixelRatio = 1;

        bool operator==(const Job&) const = default;
    };

    static QImage render(const Job& job);

    Job m_started;
    Job m_done;
    QImage m_image;
    BackgroundTask<QImage> m_task;
};

} // namespace stepwatch
