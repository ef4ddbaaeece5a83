#pragma once

#include "models/tensors/tensor_history.h"
#include "widgets/charts/chart_spec.h"
#include "widgets/tensors/tensor_page.h"

class QLabel;

namespace stepwatch {

class BandChart;
class ChartGrid;
class HeatMap;
class ReadingBar;

/// A page that shows one tensor through all of its steps, and fills in as they are read.
class HistoryPage : public TensorPage {
    Q_OBJECT

public:
    /// The pages share it, so that nothing is read twice.
    explicit HistoryPage(TensorHistory& history, QWidget* parent = nullptr);

    void present(const TensorScene& scene) final;
    void rest() final;
    bool isSettled() const override { return !m_history.isBusy(); }

protected:
    virtual void draw(const TensorScene& scene, const TensorHistory& history) = 0;
    void addContent(QWidget* widget);
    void setCaption(const QString& caption);

private:
    void refresh();

    TensorHistory& m_history;
    std::optional<TensorScene> m_scene;
    QLabel* m_caption;
    QLabel* m_error;
    ReadingBar* m_reading;
};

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
