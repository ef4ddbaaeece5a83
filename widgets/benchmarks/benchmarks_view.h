#pragma once

#include "models/base/background_task.h"
#include "models/performance/benchmark_results.h"
#include "widgets/common/run_view.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace stepwatch {

class ReadingBar;
class TrialLog;

/// PerfZero's results by method, and their changes from a baseline.
class BenchmarksView : public RunView {
    Q_OBJECT

public:
    explicit BenchmarksView(QWidget* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs) override;
    bool isSettled() const override;
    void saveTo(Workspace& workspace) const override;
    void restoreFrom(const Workspace& workspace) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void read();
    void showResults();
    /// Where room is short the names give way, since a figure cannot be shortened.
    void fitColumns();
    void addMethod(QTreeWidgetItem* parent, const BenchmarkResults& run, const MethodResults& results);
    void showProgress();
    void showLog();
    /// Null if it is no longer shown.
    const ListedRun* findRun(const QString& path) const;
    bool isUnderWay(const QString& runId, const Execution& execution) const;
    void exportAs(const QString& suffix, QByteArray (*format)(const std::vector<BenchmarkResults>&));

    QComboBox* m_baseline;
    QLabel* m_progress;
    QPushButton* m_stop;
    QPushButton* m_export;
    QTreeWidget* m_tree;
    TrialLog* m_log;
    ReadingBar* m_reading;
    QTimer m_clock;
    BackgroundTask<std::vector<BenchmarkResults>> m_task;
    /// Only the worker touches it.
    std::shared_ptr<BenchmarkCache> m_cache = std::make_shared<BenchmarkCache>();
    std::vector<ListedRun> m_runs;
    std::vector<BenchmarkResults> m_results;
    QString m_baselinePath;
    /// The run whose progress is shown.
    QString m_running;
    /// What the user has folded or unfolded, by the place of the row.
    QHash<QString, bool> m_expanded;
    /// By column: those that the user has set.
    QHash<int, int> m_chosenWidths;
    bool m_isFitting = false;
};

} // namespace stepwatch
