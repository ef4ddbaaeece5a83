#pragma once

#include "models/compare/run_table_model.h"
#include "widgets/common/run_view.h"

class QCheckBox;
class QMenu;

namespace stepwatch {

class DifferencePanel;
class RunTable;
class ScatterPanel;

/// A row for each run, above a scatter plot and the differences of two selected runs.
class TableView : public RunView {
    Q_OBJECT

public:
    explicit TableView(QWidget* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs) override;
    bool isSettled() const override;
    void saveTo(Workspace& workspace) const override;
    void restoreFrom(const Workspace& workspace) override;

private:
    void createControls();
    void applySettings();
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
    QByteArray csv() const;

    TableSettings m_settings;
    RunTableModel* m_model;
    RunTable* m_table;
    ScatterPanel* m_scatter;
    DifferencePanel* m_differences;
    QCheckBox* m_onlyDiffering;
};

} // namespace stepwatch
