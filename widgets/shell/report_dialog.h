#pragma once

#include "models/report/report.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace stepwatch {

class ChartPlan;

/// Asks for a report's title, introduction and charts.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    /// It offers the charts that Metrics would show of the request's runs, and checks those of the request, or else the pinned ones.
    ReportDialog(ReportRequest request, QWidget* parent);

    ReportRequest request() const;

private:
    void listCharts(const ChartPlan& plan);
    QStringList checkedCharts() const;

    ReportRequest m_request;
    QLineEdit* m_title;
    QPlainTextEdit* m_introduction;
    QListWidget* m_charts;
};

} // namespace stepwatch
