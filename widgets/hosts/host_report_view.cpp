#include "widgets/hosts/host_report_view.h"

#include "models/base/background.h"
#include "models/launch/backend.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QFormLayout>
#include <QPushButton>

namespace stepwatch {

HostReportView::HostReportView(QWidget* parent)
    : QWidget(parent), m_button(new QPushButton), m_buttons(new QHBoxLayout), m_status(wrappingLabel()),
      m_rows(new QFormLayout) {
    setObjectName("hostReport");
    m_button->setObjectName("testConnection");
    m_button->setAutoDefault(false);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_buttons->addWidget(m_button);
    m_buttons->addStretch();
    m_rows->setVerticalSpacing(theme::kSmallGap);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::kGap);
    column->addLayout(m_buttons);
    column->addWidget(m_status);
    column->addLayout(m_rows);
    connect(m_button, &QPushButton::clicked, this, [this] { m_isTesting ? clear() : test(); });
    clear();
}

void HostReportView::setHost(const QString& host, const HostProfile& profile) {
    m_test = [host, profile] { return probeHost(host, profile); };
    if (std::exchange(m_host, host) != host) {
        clear();
    }
}

void HostReportView::setTarget(const Target& target) {
    setHost(target.host(), {});
    m_test = [target] { return backendOf(target).test(target); };
}

void HostReportView::addButton(QPushButton* button) {
    m_buttons->insertWidget(m_buttons->count() - 1, button);
}

void HostReportView::setTesting(bool isTesting) {
    m_isTesting = isTesting;
    m_button->setText(isTesting ? tr("Cancel the &test") : tr("&Test connection"));
}

void HostReportView::clear() {
    ++m_serial;
    setTesting(false);
    m_status->hide();
    while (m_rows->rowCount() > 0) {
        m_rows->removeRow(0);
    }
}

void HostReportView::test() {
    clear();
    setTesting(true);
    showStatus(*m_status, {}, tr("Asking %1…").arg(hostLabel(m_host)));
    m_status->show();
    runInBackground(this, m_test, [this, serial = m_serial](const Result<HostReport>& report) {
        if (serial == m_serial) {
            showReport(report);
        }
    });
}

void HostReportView::showReport(const Result<HostReport>& report) {
    setTesting(false);
    if (!report) {
        showStatus(*m_status, report.error().message, {});
        return;
    }
    m_status->hide();
    for (const auto& [topic, text] : report->summary()) {
        QLabel* value = wrappingLabel(text);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QLabel* label = mutedLabel(topic);
        label->setAlignment(Qt::AlignTop);
        m_rows->addRow(label, value);
    }
    emit reported(*report);
}

} // namespace stepwatch
