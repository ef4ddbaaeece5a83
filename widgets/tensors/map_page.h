#pragma once

#include "models/base/background_task.h"
#include "models/tensors/model_map.h"
#include "widgets/tensors/tensor_page.h"

class QComboBox;

namespace stepwatch {

class HeatMap;

/// The model map: tensors by steps.
class MapPage : public TensorPage {
    Q_OBJECT

public:
    explicit MapPage(QWidget* parent = nullptr);

    void present(const TensorScene& scene) override;
    void rest() override;
    bool isSettled() const override { return !m_task.isBusy(); }

signals:
    void tensorChosen(const stepwatch::SeriesKey& key, qint64 step);

private:
    using Measured = std::pair<MapMeasure, ModelMap>;

    void request();
    void showMap(const Measured& measured);
    void showMarks();

    QComboBox* m_measure;
    HeatMap* m_heatMap;
    BackgroundTask<Measured> m_task;
    std::optional<TensorScene> m_scene;
    ModelMap m_map;
    CellWindow m_window;
    /// Until the user chooses, it shows the first measure that the run has.
    bool m_isMeasureChosen = false;
};

} // namespace stepwatch
