#pragma once

#include "models/runs/run_set.h"

#include <QComboBox>

namespace stepwatch {

/// Chooses among runs, for the views that show one at a time.
class RunPicker : public QComboBox {
    Q_OBJECT

public:
    explicit RunPicker(QWidget* parent = nullptr);

    /// Keeps the choice if that run is still there. Emits nothing.
    void setRuns(std::vector<ListedRun> runs);
    /// Takes effect later if the run is not offered yet.
    void prefer(const QString& path);
    /// Null when there are no runs.
    const ListedRun* currentRun() const;

private:
    std::vector<ListedRun> m_runs;
    QString m_preferred;
};

} // namespace stepwatch
