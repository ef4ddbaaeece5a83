#pragma once

#include "models/config/run/target.h"
#include "models/launch/host_report.h"

#include <QWidget>

class QFormLayout;
class QHBoxLayout;
class QLabel;
class QPushButton;

namespace stepwatch {

/// The button “Test connection”, and what the test found.
class HostReportView : public QWidget {
    Q_OBJECT

public:
    explicit HostReportView(QWidget* parent = nullptr);

    /// What the button tests. Connects to nothing.
    void setHost(const QString& host, const HostProfile& profile);
    /// The same for where a run goes.
    void setTarget(const Target& target);
    void test();
    /// Drops the result, and that of a test under way.
    void clear();
    bool isTesting() const { return m_isTesting; }
    void addButton(QPushButton* button);

signals:
    void reported(const stepwatch::HostReport& report);

private:
    void setTesting(bool isTesting);
    void showReport(const Result<HostReport>& report);

    QString m_host;
    std::function<Result<HostReport>()> m_test;
    QPushButton* m_button;
    QHBoxLayout* m_buttons;
    QLabel* m_status;
    QFormLayout* m_rows;
    /// A test of a dead host must not hold up the next, so they overlap and only the newest counts.
    int m_serial = 0;
    bool m_isTesting = false;
};

} // namespace stepwatch
