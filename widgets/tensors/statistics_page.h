#pragma once

#include "widgets/charts/chart_spec.h"
#include "widgets/tensors/history_page.h"

namespace stepwatch {

class ChartGrid;

/// A chart for each statistic or saved reduction.
class StatisticsPage : public HistoryPage {
    Q_OBJECT

public:
    explicit StatisticsPage(TensorHistory& history, QWidget* parent = nullptr);

    bool isSettled() const override;

private:
    void draw(const TensorScene& scene, const TensorHistory& history) override;

    ChartGrid* m_grid;
    std::vector<ChartSpec> m_charts;
    /// What `m_charts` were made from.
    std::tuple<SeriesKey, std::shared_ptr<const TensorSet>, std::size_t, QColor> m_basis;
};

} // namespace stepwatch
