#pragma once

#include "models/compare/run_difference.h"
#include "models/runs/run_set.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QTreeWidget;

namespace stepwatch {

/// How the setups of two runs differ.
class DifferencePanel : public QWidget {
    Q_OBJECT

public:
    explicit DifferencePanel(QWidget* parent = nullptr);

    /// With any other number than two, it asks for two.
    void setRuns(const std::vector<ListedRun>& runs);

private:
    void fill();

    QStringList m_names;
    std::vector<Setting> m_settings;
    QLabel* m_summary;
    QCheckBox* m_showsEqual;
    QTreeWidget* m_tree;
};

} // namespace stepwatch
