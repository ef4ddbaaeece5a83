#pragma once

#include "widgets/charts/chart_spec.h"

#include <QAbstractScrollArea>
#include <QSet>
#include <QTimer>

class QToolButton;

namespace stepwatch {

class ScalarChart;

struct ChartGroup {
    /// A group without one has no heading and cannot be folded.
    QString title;
    std::vector<ChartSpec> charts;
};

/// A scrolling grid of charts under headings. Widgets exist only for what is in view and are reused, so
/// thousands of charts cost what a screenful does.
class ChartGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ChartGrid(QWidget* parent = nullptr);

    /// The chart at the top stays where it is, and every chart keeps its zoom.
    void setGroups(std::vector<ChartGroup> groups);
    void setOptions(const ChartOptions& options);

    /// Null unless that chart is in view.
    ScalarChart* chart(const QString& id) const { return m_charts.value(id); }
    bool isSettled() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Cell {
        QRect rect;
        const ChartGroup* group;
        /// Null for a heading.
        const ChartSpec* chart;
    };

    void arrange();
    std::span<const Cell> cellsInView() const;
    void placeWidgets();
    void fillCharts();
    ScalarChart* takeChart();
    void placeHeading(std::size_t number, const Cell& cell, const QRect& rect);

    std::vector<ChartGroup> m_groups;
    std::vector<Cell> m_cells;
    ChartOptions m_options;
    QHash<QString, Zoom> m_zooms;
    QSet<QString> m_foldedGroups;

    QHash<QString, ScalarChart*> m_charts;
    std::vector<ScalarChart*> m_spareCharts;
    std::vector<QToolButton*> m_headings;
    /// Charts that wait for their content, by index of cell.
    QList<std::size_t> m_unfilled;
    QTimer m_fillTimer;
};

} // namespace stepwatch
