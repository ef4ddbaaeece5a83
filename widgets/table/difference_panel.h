#pragma once

#include "models/base/background_task.h"
#include "models/compare/run_difference.h"
#include "models/overview/code_difference.h"
#include "models/runs/run_set.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QTreeWidget;

namespace stepwatch {

class DiffText;

/// How the settings, the code and the packages of two runs differ.
class DifferencePanel : public QWidget {
    Q_OBJECT

public:
    explicit DifferencePanel(QWidget* parent = nullptr);

    /// With any other number than two, it asks for two.
    void setRuns(const std::vector<ListedRun>& runs);
    bool isSettled() const { return !m_comparison.isBusy(); }

private:
    void compareCodeOf(const std::vector<ListedRun>& runs);
    /// Of the runs, with the words in which they differ.
    void showNames();
    void fill();

    QStringList m_names;
    std::vector<Setting> m_settings;
    QLabel* m_summary;
    QCheckBox* m_showsEqual;
    QTreeWidget* m_tree;
    DiffText* m_codeText;
    /// What the code was read for: each run's id, attempt and state.
    QStringList m_compared;
    CodeDifference m_code;
    BackgroundTask<CodeDifference> m_comparison;
};

} // namespace stepwatch
