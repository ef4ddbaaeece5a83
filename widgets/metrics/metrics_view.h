#pragma once

#include "widgets/charts/chart_grid.h"
#include "widgets/common/run_view.h"

class QCheckBox;
class QLabel;
class QSlider;

namespace stepwatch {

/// A chart for each scalar tag, grouped by the tag's prefix.
class MetricsView : public RunView {
    Q_OBJECT

public:
    explicit MetricsView(QWidget* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs) override;
    bool isSettled() const override;

private:
    void addCurves(const ListedRun& listed);
    void sortTags();
    void showCharts();
    void applyOptions();

    QLineEdit* m_filter;
    QLabel* m_count;
    QSlider* m_smoothing;
    QLabel* m_smoothingValue;
    QCheckBox* m_logScale;
    QCheckBox* m_ignoreOutliers;
    ChartGrid* m_grid;

    QHash<QString, std::vector<Curve>> m_curves;
    /// The keys of m_curves, in the order shown.
    QStringList m_tags;
    QString m_emptyAdvice;
};

} // namespace stepwatch
