#pragma once

#include "models/compare/chart_plan.h"
#include "widgets/charts/chart_spec.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace stepwatch {

class ScalarChart;

/// Puts tags and formulas on one chart, and shows it while they are typed.
class ChartDialog : public QDialog {
    Q_OBJECT

public:
    /// `plan` must outlive it.
    ChartDialog(const ChartPlan& plan, const CustomChart& chart, QWidget* parent);

    CustomChart chart() const;
    /// Takes in the plan's new data.
    void refresh();

private:
    void insertName(const QString& name);

    const ChartPlan& m_plan;
    QLineEdit* m_title;
    QPlainTextEdit* m_lines;
    QLabel* m_status;
    ScalarChart* m_preview;
    QPushButton* m_accept = nullptr;
    QStringList m_previewed;
    Zoom m_zoom;
};

} // namespace stepwatch
