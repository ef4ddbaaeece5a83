#pragma once

#include "models/compare/run_table_model.h"
#include "widgets/common/run_view.h"

class QCheckBox;
class QMenu;
class QToolButton;

#include <QTimer>

namespace stepwatch {

class DifferencePanel;
class PlotTabs;
class RunTable;

/// A row for each run or group, above a plot of them and the differences of two selected runs.
class TableView : public RunView {
    Q_OBJECT

public:
    explicit TableView(RunSet& runs, QWidget* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs) override;
    void takeRuns(std::vector<ListedRun>& runs) override;
    bool growRuns(const std::vector<ListedRun>& grown) override;
    bool isSettled() const override;
    void setGrouping(const Grouping& grouping) override;
    bool editsFilter() const override { return true; }
    QHash<QString, QColor> ownColors() const override;
    void saveTo(Workspace& workspace) const override;
    void restoreFrom(const Workspace& workspace) override;

private:
    void createControls();
    QToolButton* createExportButton();
    void connectPlots();
    void applySettings();
    void showPlots();
    void showSelection();
    void showSortMark();
    void sortBy(int column);
    void selectRow(int row, Qt::KeyboardModifiers modifiers);
    /// With no `metric`, removes `old`; with no `old`, adds `metric`.
    void replaceMetric(const std::optional<MetricColumn>& old, const std::optional<MetricColumn>& metric);
    void showMenu(const QList<QAction*>& first, int column, const QPoint& globalPosition);
    void addMetricActions(QMenu& menu, const MetricColumn& metric);
    QSet<QString> selectedPaths() const;
    void showOnlySelected();

    RunSet& m_runs;
    /// The plots take in new values only so often, since each of their runs is drawn again.
    QTimer m_plotTimer;
    TableSettings m_settings;
    Grouping m_grouping;
    QList<MetricColumn> m_plottedMetrics;
    RunTableModel* m_model;
    RunTable* m_table;
    PlotTabs* m_plots;
    DifferencePanel* m_differences;
    QCheckBox* m_onlyDiffering;
    QToolButton* m_group;
};

} // namespace stepwatch
