#include "widgets/hosts/host_profile_dialog.h"

#include "models/base/background.h"
#include "models/base/home.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/hosts/host_report_view.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace stepwatch {

HostProfileDialog::HostProfileDialog(const QString& host, QWidget* parent)
    : QDialog(parent), m_host(host), m_form(new QWidget), m_runsFolder(new QLineEdit),
      m_setup(new QPlainTextEdit), m_machineConfig(new QLineEdit), m_address(new QLineEdit),
      m_error(wrappingLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Profile of %1").arg(hostLabel(host)));
    m_runsFolder->setObjectName("runsFolder");
    m_runsFolder->setPlaceholderText(host.isEmpty() ? home::runsFolder()
                                                    : QStringLiteral("~/.local/share/stepwatch/runs"));
    m_setup->setObjectName("setupLines");
    m_setup->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_setup->setPlaceholderText(tr("Run by bash before each job, such as: module load cuda"));
    m_setup->setTabChangesFocus(true);
    m_setup->setFixedHeight(m_setup->fontMetrics().lineSpacing() * 6);
    m_machineConfig->setPlaceholderText(tr("A file on this machine, for runs that have none"));
    m_machineConfig->setAccessibleName(tr("Machine config"));
    m_address->setPlaceholderText(tr("How the other hosts of a run reach it; by default as ssh did"));
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto* machineRow = new QHBoxLayout;
    machineRow->addWidget(m_machineConfig);
    machineRow->addWidget(browse);
    auto* report = new HostReportView;

    auto* rows = new QFormLayout(m_form);
    rows->setContentsMargins({});
    rows->setSpacing(theme::kGap);
    rows->addRow(tr("&Runs folder"), m_runsFolder);
    rows->addRow(tr("Set-&up lines"), m_setup);
    rows->addRow(tr("Machine config"), machineRow);
    rows->addRow(tr("&Address"), m_address);
    rows->setRowVisible(m_address, !host.isEmpty());
    rows->addRow(QString(), report);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_form);
    column->addWidget(m_error);
    column->addStretch();
    column->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 96, fontMetrics().lineSpacing() * 28);

    const auto offerForTest = [this, report] { report->setHost(m_host, profile()); };
    connect(m_runsFolder, &QLineEdit::textChanged, this, offerForTest);
    connect(m_setup, &QPlainTextEdit::textChanged, this, offerForTest);
    offerForTest();
    // A window does not grow by itself for text that wraps.
    connect(
        report, &HostReportView::reported, this,
        [this] { resize(width(), std::max(height(), heightForWidth(width()))); }, Qt::QueuedConnection);
    connect(browse, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, tr("Choose a machine config"), m_machineConfig->text(),
                         [this](const QString& path) { m_machineConfig->setText(path); });
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &HostProfileDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->setEnabled(false);
    m_save->setEnabled(false);
    runInBackground(
        this, [host] { return loadHostProfile(host); },
        [this](const Result<HostProfile>& loaded) { showProfile(loaded); });
}

HostProfile HostProfileDialog::profile() const {
    return {m_runsFolder->text().trimmed(), m_setup->toPlainText(), m_machineConfig->text().trimmed(),
            m_address->text().trimmed()};
}

void HostProfileDialog::showProfile(const Result<HostProfile>& loaded) {
    if (!loaded) { // saving would overwrite what could not be read
        showError(loaded.error().message);
        return;
    }
    m_runsFolder->setText(loaded->runsFolder);
    m_setup->setPlainText(loaded->setup);
    m_machineConfig->setText(loaded->machineConfig);
    m_address->setText(loaded->address);
    m_form->setEnabled(true);
    m_save->setEnabled(true);
    m_runsFolder->setFocus();
}

void HostProfileDialog::showError(const QString& error) {
    showStatus(*m_error, error, {});
}

void HostProfileDialog::save() {
    runInBackground(
        this, [host = m_host, edited = profile()] { return saveHostProfile(host, edited); },
        [this](const Result<>& saved) { saved ? accept() : showError(saved.error().message); });
}

} // namespace stepwatch
