#pragma once

#include "widgets/tensors/history_page.h"

namespace stepwatch {

class BandChart;
class HeatMap;

/// Percentile bands, and the histograms of all steps as a heat map.
class DistributionPage : public HistoryPage {
    Q_OBJECT

public:
    explicit DistributionPage(TensorHistory& history, QWidget* parent = nullptr);

private:
    void draw(const TensorScene& scene, const TensorHistory& history) override;

    BandChart* m_bands;
    HeatMap* m_heatMap;
    /// Of the heat map's columns.
    std::vector<qint64> m_steps;
};

} // namespace stepwatch
