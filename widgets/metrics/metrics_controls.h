#pragma once

#include "models/compare/chart_plan.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QSlider;
class QToolButton;

namespace stepwatch {

/// The row above the charts. It shows the plan's settings, and proposes others.
class MetricsControls : public QWidget {
    Q_OBJECT

public:
    explicit MetricsControls(const ChartPlan& plan, QWidget* parent = nullptr);

    void showSettings();
    void setCount(const QString& text);

signals:
    void changed(const stepwatch::MetricsSettings& settings);
    void newChartRequested();

private:
    void change(const std::function<void(MetricsSettings&)>& edit);
    void addSwitch(QMenu* menu, const char* name, const QString& text, bool MetricsSettings::* setting);
    QToolButton* createOptionsButton();
    void chooseXAxis(int row);
    void showGrouping();

    const ChartPlan& m_plan;
    QLineEdit* m_filter;
    QLabel* m_count;
    QComboBox* m_xAxis;
    QComboBox* m_smoothingKind;
    QSlider* m_smoothing;
    QLabel* m_smoothingValue;
    QCheckBox* m_logScale;
    QToolButton* m_group;
    std::vector<std::pair<QAction*, bool MetricsSettings::*>> m_switches;
};

} // namespace stepwatch
