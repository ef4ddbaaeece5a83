#pragma once

#include "models/base/background_task.h"
#include "models/curves/curve_worker.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/chart_header.h"
#include "widgets/charts/curve_layer.h"
#include "widgets/charts/readout.h"

#include <QPointer>

namespace stepwatch {

/// One chart of curves. Dragging zooms to a box, Shift or the middle button makes it pan, Ctrl and the wheel
/// zoom at the cursor, and a double click resets. With the keyboard: plus, minus, the arrows and 0.
class ScalarChart : public QWidget {
    Q_OBJECT

public:
    explicit ScalarChart(QWidget* parent = nullptr);
    ~ScalarChart() override;

    /// Costs nothing if nothing differs.
    void setContent(const ChartSpec& spec, const ChartOptions& options, const Zoom& zoom);
    void setPointer(const Pointer& pointer);
    /// For a chart outside a grid.
    void removeButtons() { m_header->removeButtons(); }

    const Pointer& pointer() const { return m_pointer; }
    ChartExport snapshot() const { return {m_spec, m_options, m_zoom, readyCurves(m_spec, m_worker)}; }
    const ChartSpec& spec() const { return m_spec; }
    /// What is on the screen.
    const ChartFrame& frame() const { return *m_frame; }
    const std::vector<ReadoutRow>& readoutRows() const { return m_readoutRows; }
    /// Where a point is drawn, in this widget's coordinates.
    QPointF positionOf(double x, double value) const;
    bool isSettled() const;

signals:
    /// By the user.
    void zoomChanged(const stepwatch::Zoom& zoom);
    void pointed(const stepwatch::Pointer& pointer);
    void commanded(stepwatch::ChartCommand command);
    /// In the parent's coordinates. Absent when the move is called off.
    void carriedTo(const std::optional<QPoint>& position, bool isDropped);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Drag {
        QPointF start;
        bool isPan;
        /// As they were at the start.
        AxisMap x;
        AxisMap y;
    };

    void redraw();
    void showFrame();
    void dropFrame();
    void zoomTo(const Zoom& zoom);
    void zoomAround(double pixel, double factor);
    void panBy(const Drag& drag, const QPointF& distance);
    std::optional<QRectF> dragBox() const;
    void moveCursor(const std::optional<QPointF>& position);
    bool obey(const QKeyEvent& event);
    void paintData(QPainter& painter);
    void paintHighlight(QPainter& painter);
    void paintOverlay(QPainter& painter);

    ChartSpec m_spec;
    ChartOptions m_options;
    Zoom m_zoom;
    std::shared_ptr<const ChartFrame> m_frame = std::make_shared<const ChartFrame>();
    BackgroundTask<std::shared_ptr<const ChartFrame>> m_framing;
    /// Something changed while a frame was being made.
    bool m_needsFrame = false;
    CurveLayer m_curves;
    CurveLayer m_highlight;
    CurveWorker m_worker;
    Pointer m_pointer;
    /// By its header, to another place in the grid.
    bool m_isCarried = false;
    /// In the plot's coordinates.
    std::optional<QPointF> m_cursor;
    std::optional<Drag> m_drag;
    std::vector<ReadoutRow> m_readoutRows;

    ChartHeader* m_header;
    Plot* m_plot;
    /// A child of the window, so that it can reach beyond the grid.
    QPointer<Readout> m_readout;
};

} // namespace stepwatch
