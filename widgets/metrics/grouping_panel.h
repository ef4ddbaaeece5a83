#pragma once

#include "models/compare/chart_plan.h"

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
    explicit GroupingPanel(const ChartPlan& plan, QWidget* parent = nullptr);

signals:
    /// The plan is expected to have taken it when the signal returns.
    void changed(const stepwatch::Grouping& grouping);

private:
    void listHparams();
    void choose(Grouping::By by);
    void showOutcome();

    const ChartPlan& m_plan;
    QButtonGroup* m_by;
    QButtonGroup* m_band;
    QLineEdit* m_pattern;
    QListWidget* m_hparams;
    QLabel* m_outcome;
};

} // namespace stepwatch
