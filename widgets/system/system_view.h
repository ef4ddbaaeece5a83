#pragma once

#include "widgets/common/run_view.h"

class QLabel;

namespace stepwatch {

class ChartGrid;

/// The load of the machines while the runs were going, over the time since each run began.
class SystemView : public RunView {
    Q_OBJECT

public:
    explicit SystemView(QWidget* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs) override;
    void highlight(const QStringList& runPaths) override;
    bool isSettled() const override;

private:
    QLabel* m_gpuNotes;
    ChartGrid* m_grid;
};

} // namespace stepwatch
