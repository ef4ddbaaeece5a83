#pragma once

#include "models/compare/run_groups.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QListWidget;

namespace stepwatch {

/// Chooses how runs are averaged. It lasts for as long as it is open.
class GroupingPanel : public QWidget {
    Q_OBJECT

public:
    GroupingPanel(std::vector<ListedRun> runs, const Grouping& grouping, QWidget* parent = nullptr);

    /// Drops one down from `anchor`.
    static GroupingPanel* popUp(QWidget& anchor, const std::vector<ListedRun>& runs,
                                const Grouping& grouping);

signals:
    void changed(const stepwatch::Grouping& grouping);

private:
    void listHparams();
    void choose(Grouping::By by);
    void showOutcome();

    std::vector<ListedRun> m_runs;
    Grouping m_grouping;
    QButtonGroup* m_by;
    QButtonGroup* m_band;
    QLineEdit* m_pattern;
    QListWidget* m_hparams;
    QLabel* m_outcome;
};

} // namespace stepwatch
