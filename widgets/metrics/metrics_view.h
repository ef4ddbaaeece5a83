#pragma once

#include "models/compare/chart_plan.h"
#include "models/rules/finding.h"
#include "widgets/common/run_view.h"

#include <QPointer>

class QMenu;

namespace stepwatch {

class ChartDialog;
class ChartGrid;
class Legend;
class MetricsControls;
struct ChartSpec;

/// The charts of a ChartPlan.
class MetricsView : public RunView {
    Q_OBJECT

public:
    explicit MetricsView(QWidget* parent = nullptr);
    ~MetricsView() override;

    void setRuns(const std::vector<ListedRun>& runs) override;
    bool isSettled() const override;
    void highlight(const QStringList& runIds) override;
    void pointAtStep(double step) override;
    QHash<QString, QColor> ownColors() const override { return m_groupColors; }
    void saveTo(Workspace& workspace) const override;
    void restoreFrom(const Workspace& workspace) override;
    /// They mark the charts.
    void setFindings(const QHash<QString, std::vector<Finding>>& findings) override;
    /// Brings the chart of that tag into view, and points at that run and step.
    void reveal(const QString& runId, const Finding::Place& place) override;
    void togglePin(const QString& id) override;
    void setGrouping(const Grouping& grouping) override;

private:
    void applySettings(const MetricsSettings& settings);
    bool isInPlan(const QString& id) const;
    ChartSpec markedSpecOf(const QString& id) const;
    void showPlan();
    void showCharts();
    void showGroups();
    void extendMenu(QMenu* menu, const QString& id);
    void editFigure(const QString& id);
    void editChart(const QString& id, const CustomChart& chart);

    ChartPlan m_plan;
    std::vector<ChartSection> m_shownSections;
    qsizetype m_shownTagCount = 0;
    QHash<QString, std::vector<Finding>> m_findings;
    /// By path, of the runs that go into a mean.
    QHash<QString, QColor> m_groupColors;
    /// A run and a place in it, to be revealed once its chart is there.
    std::optional<std::pair<QString, Finding::Place>> m_awaitedPlace;
    FigureSettings m_figure;
    MetricsControls* m_controls;
    Legend* m_legend;
    ChartGrid* m_grid;
    QPointer<ChartDialog> m_dialog;
};

} // namespace stepwatch
