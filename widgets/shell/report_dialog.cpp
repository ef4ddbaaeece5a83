#include "widgets/shell/report_dialog.h"

#include "models/base/background.h"
#include "models/compare/chart_plan.h"
#include "widgets/common/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace stepwatch {

ReportDialog::ReportDialog(ReportRequest request, std::optional<QStringList> leftOut, QWidget* parent)
    : QDialog(parent), m_request(std::move(request)), m_leftOut(std::move(leftOut)),
      m_title(new QLineEdit(m_request.title)), m_introduction(new QPlainTextEdit(m_request.introduction)),
      m_charts(new QListWidget) {
    setWindowTitle(tr("Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_title->setObjectName("reportTitle");
    m_introduction->setObjectName("reportIntroduction");
    m_introduction->setPlaceholderText(tr("What you tried, and what you found"));
    m_introduction->setTabChangesFocus(true);
    m_introduction->setMaximumHeight(fontMetrics().lineSpacing() * 6);
    m_charts->setObjectName("reportCharts");
    m_charts->setTextElideMode(Qt::ElideMiddle);
    m_charts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel* summary = wrappingLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("&Save as HTML…"), QDialogButtonBox::AcceptRole);
    save->setObjectName("saveReport");
    save->setEnabled(false);
    QPushButton* all = buttons->addButton(tr("&All or none"), QDialogButtonBox::ResetRole);

    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Title"), m_title);
    layout->addRow(tr("&Introduction"), m_introduction);
    layout->addRow(tr("&Charts"), m_charts);
    layout->addRow(summary);
    layout->addRow(buttons);
    resize(fontMetrics().averageCharWidth() * 84, fontMetrics().lineSpacing() * 32);

    const auto check = [this, summary, save] {
        const QString excess = excessOf(this->request());
        save->setEnabled(excess.isEmpty());
        save->setDefault(true);
        showStatus(*summary, excess,
                   tr("One file with the %n shown run(s): these charts, the table, findings, notes, commands "
                      "and commits.",
                      nullptr, static_cast<int>(m_request.runs.size())));
    };
    connect(m_charts, &QListWidget::itemChanged, this, check);
    connect(all, &QPushButton::clicked, this, [this, check] {
        const QSignalBlocker onceBelow(m_charts);
        const bool hadAny = !chartsThatAre(Qt::Checked).isEmpty();
        for (int row = 0; row < m_charts->count(); ++row) {
            m_charts->item(row)->setCheckState(hadAny ? Qt::Unchecked : Qt::Checked);
        }
        check();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto plan = [runs = m_request.runs, settings = m_request.metrics] {
        auto made = std::make_shared<ChartPlan>();
        made->setSettings(settings);
        made->setRuns(runs);
        return made;
    };
    runInBackground(this, plan, [this, check](const std::shared_ptr<ChartPlan>& made) {
        listCharts(*made);
        check();
    });
}

void ReportDialog::listCharts(const ChartPlan& plan) {
    constexpr int kUsualCharts = 20;
    const QSignalBlocker filling(m_charts);
    const QStringList ids = plan.chartIds();
    const QStringList usual = plan.pinned().isEmpty() ? ids.mid(0, kUsualCharts) : plan.pinned();
    const QStringList before = plan.currentIds(m_leftOut.value_or(QStringList()));
    QSet<QString> leftOut(before.begin(), before.end());
    for (const QString& id : ids) {
        auto* item = new QListWidgetItem(plan.chart(id).title.simplified(), m_charts);
        item->setData(Qt::UserRole, id);
        item->setCheckState((m_leftOut ? !leftOut.remove(id) : usual.contains(id)) ? Qt::Checked
                                                                                   : Qt::Unchecked);
    }
    m_leftOut = leftOut.values();
}

QStringList ReportDialog::leftOutCharts() const {
    return m_leftOut.value_or(QStringList()) + chartsThatAre(Qt::Unchecked);
}

QStringList ReportDialog::chartsThatAre(Qt::CheckState state) const {
    QStringList ids;
    for (int row = 0; row < m_charts->count(); ++row) {
        if (m_charts->item(row)->checkState() == state) {
            ids << m_charts->item(row)->data(Qt::UserRole).toString();
        }
    }
    return ids;
}

ReportRequest ReportDialog::request() const {
    ReportRequest chosen = m_request;
    chosen.title = m_title->text().trimmed();
    chosen.introduction = m_introduction->toPlainText().trimmed();
    chosen.chartIds = chartsThatAre(Qt::Checked);
    return chosen;
}

} // namespace stepwatch
