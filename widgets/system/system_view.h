#pragma once

#include "models/base/background_task.h"
#include "models/rules/finding.h"
#include "widgets/charts/heat_map.h"
#include "widgets/common/run_view.h"
#include "widgets/system/device_charts.h"

class QComboBox;
class QLabel;

namespace stepwatch {

/// The load of the machines that runs are on.
class SystemView : public RunView {
    Q_OBJECT

public:
    explicit SystemView(QWidget* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs) override;
    void focusRun(const QString& runId) override;
    void highlight(const QStringList& runIds) override;
    void pointAtStep(double step) override;
    bool isSettled() const override;
    /// Brings the chart of a sample into view.
    void reveal(const QString& runId, const Finding::Place& place) override;

signals:
    void watchRequested();
    void columnsRequested();

private:
    struct Picture {
        std::vector<SampledRun> runs;
        std::vector<ChartGroup> groups;
        /// Of one run's GPUs by time.
        std::optional<std::size_t> mappedRun;
        std::vector<Device> gpus;
        CellGrid loads;
        double msPerColumn = 1;

        const SampledRun* mapped() const { return mappedRun ? &runs[*mappedRun] : nullptr; }
    };

    static Picture pictureOf(const std::vector<std::pair<ListedRun, QColor>>& runs, const QString& focused,
                             bool bySteps, int columns);
    bool isBySteps() const;
    void request();
    void showPicture(const Picture& picture);
    void showMap();
    void showNotes(const std::vector<ListedRun>& runs);
    /// Of the run that leads, by milliseconds since its start.
    std::optional<double> stepAt(double ms) const;

    QComboBox* m_axis;
    QLabel* m_gpuNotes;
    HeatMap* m_map;
    ChartGrid* m_grid;
    BackgroundTask<Picture> m_task;
    std::vector<std::pair<ListedRun, QColor>> m_runs;
    Picture m_picture;
    QString m_focused;
    /// What to do once the next picture is there.
    std::function<void()> m_awaited;
};

} // namespace stepwatch
