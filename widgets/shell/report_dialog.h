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
    /// It offers the charts that Metrics would show of the request's runs, and checks those that were not
    /// left out last time. The first time it checks the pinned ones.
    ReportDialog(ReportRequest request, std::optional<QStringList> leftOut, QWidget* parent);

    ReportRequest request() const;
    /// With those from last time that these runs lack.
    QStringList leftOutCharts() const;

private:
    void listCharts(const ChartPlan& plan);
    QStringList chartsThatAre(Qt::CheckState state) const;

    ReportRequest m_request;
    std::optional<QStringList> m_leftOut;
    QLineEdit* m_title;
    QPlainTextEdit* m_introduction;
    QListWidget* m_charts;
};

} // namespace stepwatch
