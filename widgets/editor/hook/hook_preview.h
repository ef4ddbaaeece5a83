#pragma once

#include "models/base/background_task.h"
#include "models/config/hook/hook_forecast.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace stepwatch {

class RunSet;
class RunPicker;
class StepStrip;

/// The steps at which a hook config saves each collection, and what that would take on disk for the tensors
/// of an earlier run.
class HookPreview : public QWidget {
    Q_OBJECT

public:
    /// `runs` may be null.
    explicit HookPreview(const RunSet* runs, QWidget* parent = nullptr);

    void setConfig(const Json& config, const Framework& framework);
    /// A config with errors saves nothing.
    void setBroken(bool isBroken);
    /// Absent while there is no run to go by.
    const std::optional<HookForecast>& forecast() const { return m_forecast; }

    bool isSettled() const { return !m_task.isBusy(); }

signals:
    void forecastChanged();

private:
    void drawLanes();
    void listRuns();
    void requestForecast();
    void showForecast(const std::optional<HookForecast>& forecast);

    const RunSet* m_runs;
    QSpinBox* m_steps;
    QCheckBox* m_allModes;
    QLabel* m_verdict;
    StepStrip* m_strip;
    RunPicker* m_picker;
    QLabel* m_estimate;

    Json m_config;
    Framework m_framework = Framework::named({});
    /// The chosen run and how many series it has. More points of the same series change nothing.
    std::pair<QString, std::size_t> m_basis;
    std::optional<HookForecast> m_forecast;
    BackgroundTask<HookForecast> m_task;
};

} // namespace stepwatch
