#pragma once

#include <QWidget>

class QLabel;
class QStackedLayout;
class QTabBar;

namespace stepwatch {

class ParallelChart;
class RunTableModel;
class ScatterPanel;

/// The plots below the table, one at a time.
class PlotTabs : public QWidget {
    Q_OBJECT

public:
    explicit PlotTabs(const RunTableModel& model, QWidget* parent = nullptr);

    ParallelChart* parallel() const { return m_parallel; }
    ScatterPanel* scatter() const { return m_scatter; }
    void showScatter(bool shows);
    void setHint(const QString& text);

signals:
    /// By the user.
    void chosen(bool showsScatter);

private:
    QTabBar* m_tabs;
    QLabel* m_hint;
    QStackedLayout* m_pages;
    ParallelChart* m_parallel;
    ScatterPanel* m_scatter;
};

} // namespace stepwatch
