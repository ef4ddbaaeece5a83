#pragma once

#include "models/base/turn_timer.h"
#include "widgets/charts/chart_header.h"
#include "widgets/common/announcement.h"

#include <QAbstractScrollArea>

class QMenu;
class QRubberBand;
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
    ~ChartGrid() override;

    /// The chart at the top stays where it is, and every chart keeps its zoom.
    void setGroups(std::vector<ChartGroup> groups);
    void setOptions(const ChartOptions& options);
    /// With a source, the groups' charts need only their ids: the rest is asked for when one is in view.
    void setSource(std::function<ChartSpec(const QString& id)> source) { m_source = std::move(source); }
    /// Then no chart is filled on top of whatever has led to placing it.
    void setCostly(bool areCostly) { m_chartsAreCostly = areCostly; }
    /// Asks the source again.
    void refresh() { placeWidgets(); }
    void resetZooms();
    void setPointer(const Pointer& pointer);
    const Pointer& pointer() const { return m_pointer; }

    /// That chart fills the view for as long as it is there. Empty for none.
    void setEnlarged(const QString& id);
    const QString& enlarged() const { return m_enlarged; }
    void setFoldedGroups(const QStringList& titles);
    const QStringList& foldedGroups() const { return m_foldedGroups; }
    /// Unfolds a chart, scrolls to it and gives it the focus.
    void reveal(const QString& id);

    /// Null unless that chart is in view.
    ScalarChart* chart(const QString& id) const { return m_charts.value(id); }
    bool isSettled() const;

signals:
    void highlighted(const QStringList& runIds);
    void pointedAt(double x);
    void pinToggled(const QString& id);
    void moved(const QString& id, const QString& targetId);
    /// So that the owner can add to it.
    void menuOpening(QMenu* menu, const QString& id);
    void announced(const stepwatch::Announcement& message);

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
    const Cell* cellOf(const QString& id) const;
    Zoom zoomOf(const QString& id) const;
    void noteZoom(const QString& id, const Zoom& zoom);
    void obey(ScalarChart& chart, ChartCommand command);
    void showMenu(ScalarChart& chart);
    void carry(const QString& id, const std::optional<QPoint>& position, bool isDropped);
    void placeHeading(std::size_t number, const Cell& cell, const QRect& rect);

    std::vector<ChartGroup> m_groups;
    std::vector<Cell> m_cells;
    ChartOptions m_options;
    QHash<QString, Zoom> m_zooms;
    /// For all charts while the zoom is linked.
    std::optional<ValueRange> m_sharedX;
    QStringList m_foldedGroups;
    std::function<ChartSpec(const QString&)> m_source;
    Pointer m_pointer;
    QString m_enlarged;
    /// Present while a chart fills the view.
    std::optional<int> m_scrollBeforeEnlarging;
    QRubberBand* m_dropMark;

    QHash<QString, ScalarChart*> m_charts;
    std::vector<ScalarChart*> m_spareCharts;
    std::vector<QToolButton*> m_headings;
    /// Charts that wait for their content, by index of cell.
    QList<std::size_t> m_unfilled;
    TurnTimer m_fillTimer{[this] { fillCharts(); }};
    bool m_chartsAreCostly = false;
};

} // namespace stepwatch
