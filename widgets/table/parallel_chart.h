#pragma once

#include "models/base/background_task.h"
#include "models/compare/parallel_plot.h"
#include "models/runs/many_runs.h"
#include "models/runs/run_filter.h"
#include "widgets/charts/drawing_pool.h"
#include "widgets/table/parallel_lines.h"

#include <QImage>
#include <QWidget>

namespace stepwatch {

/// Parallel coordinates. Dragging along an axis asks for a filter, and a click on the axis takes that back.
/// Runs that the filter leaves out stay in grey.
class ParallelChart : public QWidget {
    Q_OBJECT

public:
    explicit ParallelChart(QWidget* parent = nullptr);

    /// `plotted` follows: at once, or for many runs when a worker has done it.
    void setRuns(const std::vector<const ListedRun*>& runs, const QList<MetricColumn>& metrics,
                 const QStringList& hiddenColumns, const RunFilter& filter);
    /// See RunView::ownColors.
    void setColors(const QHash<QString, QColor>& colors);
    void setSelected(const QSet<QString>& runIds);

    bool isSettled() const;
    const ParallelPlot& plot() const { return *m_plot; }
    /// Nothing as a place is that of the runs without a value.
    QPointF positionOf(std::size_t axis, std::optional<double> place) const;

signals:
    void plotted();
    void filterChosen(const QString& text);
    void clicked(const QString& runId, Qt::KeyboardModifiers modifiers);
    void pointed(const QStringList& runIds);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    static constexpr std::size_t kMostLinesAtOnce = 300;

    struct Drag {
        /// Axes may come and go under the mouse.
        Operand operand;
        double from = 0;
        double to = 0;

        ValueRange places() const { return {std::min(from, to), std::max(from, to)}; }
    };

    void take(std::shared_ptr<const ParallelPlot> plot);
    QRectF area() const;
    double placeAt(double y) const;
    std::optional<std::size_t> axisAt(const QPointF& position) const;
    const ParallelPlot::Line* lineAt(const QPointF& position) const;
    ParallelLines lines() const;
    void point(const ParallelPlot::Line* line);
    void paintLines(QPainter& painter);
    void paintAxis(QPainter& painter, std::size_t index) const;

    std::shared_ptr<const ParallelPlot> m_plot = std::make_shared<const ParallelPlot>();
    ParallelPlot m_plotOfFew;
    /// Only the worker uses it.
    std::shared_ptr<ParallelPlot> m_plotOfMany = std::make_shared<ParallelPlot>();
    BackgroundTask<std::shared_ptr<ParallelPlot>> m_task{[this](const auto& plot) { take(plot); },
                                                         {.pool = &listPool()}};
    /// Hundreds of lines are painted on a worker: what it was last given, and its last result.
    ParallelLines m_paintedLines;
    QImage m_picture;
    BackgroundTask<QImage> m_painting{[this](const QImage& picture) {
                                          m_picture = picture;
                                          update();
                                      },
                                      {.pool = &drawingPool()}};
    RunFilter m_filter;
    QHash<QString, QColor> m_colors;
    QSet<QString> m_selected;
    QString m_pointed;
    std::optional<Drag> m_drag;
};

} // namespace stepwatch
