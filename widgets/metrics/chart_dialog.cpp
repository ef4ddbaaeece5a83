#include "widgets/metrics/chart_dialog.h"

#include "widgets/charts/scalar_chart.h"
#include "widgets/common/labels.h"
#include "widgets/common/name_picker.h"
#include "widgets/common/theme.h"
#include "widgets/metrics/plan_charts.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

using namespace Qt::StringLiterals;

namespace stepwatch {

ChartDialog::ChartDialog(const ChartPlan& plan, const CustomChart& chart, QWidget* parent)
    : QDialog(parent), m_plan(plan), m_title(new QLineEdit(chart.title)),
      m_lines(new QPlainTextEdit(chart.lines.join(u'\n'))), m_status(wrappingLabel()),
      m_preview(new ScalarChart) {
    setWindowTitle(tr("Custom chart"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_title->setObjectName("chartTitle");
    m_title->setAccessibleName(tr("Title"));
    m_title->setPlaceholderText(tr("Title (optional)"));
    m_lines->setObjectName("chartLines");
    m_lines->setAccessibleName(tr("Tags and formulas"));
    m_lines->setPlaceholderText(tr("A tag or a formula on each line, such as val/loss - train/loss"));
    m_lines->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_lines->setTabChangesFocus(true);
    m_lines->setFixedHeight(7 * fontMetrics().height());
    m_lines->moveCursor(QTextCursor::End);
    m_status->setObjectName("chartStatus");
    m_status->setMinimumHeight(2 * fontMetrics().height());
    m_status->setAlignment(Qt::AlignTop);
    m_preview->removeButtons();
    m_preview->setBackgroundRole(QPalette::Base);
    m_preview->setAutoFillBackground(true);
    auto* picker = new NamePicker(plan.tagList().seriesNames());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_title, 0, 0);
    layout->addWidget(m_lines, 1, 0);
    layout->addWidget(m_status, 2, 0);
    layout->addWidget(m_preview, 3, 0);
    layout->addWidget(picker, 0, 1, 4, 1);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setRowStretch(3, 1);
    layout->setColumnStretch(0, 1);
    resize(900, 580);
    m_lines->setFocus();

    connect(picker, &NamePicker::picked, this, &ChartDialog::insertName);
    connect(m_title, &QLineEdit::textChanged, this, &ChartDialog::refresh);
    connect(m_lines, &QPlainTextEdit::textChanged, this, &ChartDialog::refresh);
    connect(m_preview, &ScalarChart::zoomChanged, this, [this](const Zoom& zoom) { m_zoom = zoom; });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

CustomChart ChartDialog::chart() const {
    CustomChart typed{m_title->text().trimmed()};
    for (const QString& line : m_lines->toPlainText().split(u'\n')) {
        typed.lines << (m_plan.tagList().tags().contains(line) ? line : line.trimmed());
    }
    typed.lines.removeAll(QString());
    typed.lines.removeDuplicates();
    return typed;
}

void ChartDialog::refresh() {
    const CustomChart typed = chart();
    QString fault;
    for (const QString& line : typed.lines) {
        fault = fault.isEmpty() ? m_plan.faultOf(line) : fault;
    }
    showStatus(*m_status, fault,
               tr("Formulas take + - * / ^, step, and functions such as exp, ln, sqrt, abs, min and max. "
                  "Click a tag to insert it."));
    m_accept->setEnabled(fault.isEmpty() && !typed.lines.isEmpty());
    if (std::exchange(m_previewed, typed.lines) != typed.lines) {
        m_zoom = {};
    }
    ChartSpec spec = specOf({typed.lines.join(u'\n'),
                             typed.title.isEmpty() ? typed.lines.join(u", "_s) : typed.title, typed.lines},
                            m_plan, palette());
    spec.isPinned.reset();
    spec.excuse = m_accept->isEnabled() ? spec.excuse : tr("The chart appears here as you type.");
    m_preview->setContent(spec, optionsOf(m_plan.settings()), m_zoom);
}

void ChartDialog::insertName(const QString& name) {
    QTextCursor cursor = m_lines->textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock()).trimmed();
    if (before.isEmpty() || !u"+-*/^(,<>=?:"_s.contains(before.back())) {
        cursor.movePosition(QTextCursor::EndOfBlock);
        cursor.insertText(cursor.block().text().trimmed().isEmpty() ? name : u'\n' + name);
    } else {
        const Result<Formula> bare = Formula::parse(name);
        const bool needsQuotes = !bare || bare->names() != QStringList{name};
        cursor.insertText(u' ' + (needsQuotes ? u'"' + QString(name).replace(u'"', u"\"\""_s) + u'"' : name));
    }
    m_lines->setTextCursor(cursor);
    m_lines->setFocus();
}

} // namespace stepwatch
