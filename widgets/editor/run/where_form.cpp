#include "widgets/editor/run/where_form.h"

#include "models/config/run/copied_files.h"
#include "models/launch/launch_plan.h"
#include "widgets/editor/fields/choice_editors.h"
#include "widgets/editor/fields/line_editors.h"
#include "widgets/editor/fields/steady_combo_box.h"
#include "widgets/hosts/host_profile_dialog.h"
#include "widgets/hosts/host_report_view.h"

#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QShowEvent>

namespace stepwatch {

namespace {

using namespace target_fields;
using Kind = Target::Kind;

Fields allFields() {
    return {kHost, kMoreHosts, kCopy,   kCopyTo, kCopyAlso, kPartition, kNodes,
            kGpus, kCpus,      kMemory, kTime,   kAccount,  kDirectives};
}

} // namespace

WhereForm::WhereForm(QWidget* parent)
    : Form(22, parent), m_host(new SuggestingEditor(kHost)), m_partition(new SuggestingEditor(kPartition)),
      m_copyTo(new FolderEditor(kCopyTo)), m_report(new HostReportView),
      m_profileButton(new QPushButton(tr("H&ost profile…"))), m_scripts(new QPlainTextEdit),
      m_sketch([this](const QString& text) {
          const int position = m_scripts->verticalScrollBar()->value();
          m_scripts->setPlainText(text);
          m_scripts->verticalScrollBar()->setValue(position);
      }) {
    setObjectName("whereForm");
    addField(kKind, new RadioEditor(kKind, {tr("This machine"), tr("SSH host"), tr("Slurm")}));
    addHostRows();
    addField(kPartition, m_partition);
    for (const Field& field : {kNodes, kGpus, kCpus, kMemory, kTime, kAccount, kDirectives}) {
        addField(field);
    }
    addHeading(tr("Scripts"));
    m_scripts->setObjectName("scriptPreview");
    m_scripts->setAccessibleName(tr("Preview of the scripts"));
    m_scripts->setPlaceholderText(
        tr("What a launch writes and starts appears here, once the run has a command and no errors."));
    m_scripts->setReadOnly(true);
    m_scripts->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_scripts->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_scripts->setFixedHeight(m_scripts->fontMetrics().lineSpacing() * 18);
    addWidget(m_scripts, Span::Whole);
    connect(m_partition->box(), &SteadyComboBox::droppingDown, this, &WhereForm::offerPartitions);
    runInBackground(this, knownHosts, [this](const QStringList& hosts) { m_host->setSuggestions(hosts); });
}

void WhereForm::addHostRows() {
    addField(kHost, m_host);
    m_profileButton->setObjectName("hostProfile");
    m_report->addButton(m_profileButton);
    addWidget(m_report);
    addField(kMoreHosts);
    addField(kCopy);
    addField(kCopyTo, m_copyTo);
    addField(kCopyAlso);
    connect(m_profileButton, &QPushButton::clicked, this, &WhereForm::editProfile);
    connect(m_report, &HostReportView::reported, this, [this](const HostReport& report) {
        QStringList names;
        std::ranges::transform(report.partitions, std::back_inserter(names), &HostReport::Partition::name);
        m_partitionsOf = report.host;
        m_partition->setSuggestions(names);
        if (m_partition->box()->hasFocus() && !names.isEmpty()) {
            m_partition->box()->showPopup();
        }
    });
}

void WhereForm::setRunFile(const RunFile& file) {
    if (std::exchange(m_file, file) != file) {
        refreshScripts();
    }
}

void WhereForm::display() {
    Form::display();
    const Target target(value());
    const QStringList keys = keysOf(target.fields());
    for (const Field& field : allFields()) {
        setFieldRelevant(field, keys.contains(field.key));
    }
    setFieldRelevant(kCopy, !target.host().isEmpty() || target.kind() == Kind::Ssh);
    setFieldRelevant(kCopyTo, target.copiesWorkdir());
    setFieldRelevant(kCopyAlso, target.copiesWorkdir());
    m_host->box()->lineEdit()->setPlaceholderText(target.kind() == Kind::Slurm ? tr("This machine")
                                                                               : QString());
    setNote(kHost, target.kind() == Kind::Slurm ? tr("The login node, if sbatch is not on this machine.")
                                                : QString());
    setNote(
        kMoreHosts,
        target.hosts().size() > 1
            ? tr("Unless these hosts share their runs folder, only Stepwatch can stop the other processes "
                 "when the chief ends or one fails. If it is closed then, that waits until it is opened.")
            : QString());
    m_report->setHost(target.host());
    m_report->setEnabled(target.kind() != Kind::Ssh || !target.host().isEmpty());
    m_copyTo->setHost(target.host());
    if (m_partitionsOf && m_partitionsOf != target.host()) {
        m_partitionsOf.reset();
        m_partition->setSuggestions({});
    }
}

Json WhereForm::completeEdit(Json edited) {
    const Target target(edited);
    if (target.kind() == Target(value()).kind()) {
        return edited;
    }
    const QStringList keys = keysOf(target.fields());
    for (const QString& key : keysOf(allFields())) {
        if (!keys.contains(key) && !edited[key].isAbsent()) {
            m_setAside.set(key, edited[key]);
            edited.set(key, {});
        } else if (keys.contains(key) && edited[key].isAbsent()) {
            edited.set(key, m_setAside[key]);
            m_setAside.set(key, {});
        }
    }
    return edited;
}

void WhereForm::showEvent(QShowEvent* event) {
    Form::showEvent(event);
    // For its free GPUs. Another machine is asked only on request, since it may want a password.
    if (Target(value()).kind() == Kind::Local && !event->spontaneous()) {
        m_report->test();
    }
    refreshScripts();
}

void WhereForm::offerPartitions() {
    if (!m_partitionsOf && !m_report->isTesting()) {
        m_report->test();
    }
}

void WhereForm::editProfile() {
    auto* dialog = new HostProfileDialog(Target(value()).host(), this);
    connect(dialog, &QDialog::accepted, this, [this] {
        m_report->clear();
        refreshScripts();
    });
    dialog->open();
}

void WhereForm::refreshScripts() {
    if (isVisible()) {
        m_sketch.restart([file = m_file] {
            return sketchScripts(file, loadHostProfile(file.target().host()).value_or(HostProfile()));
        });
    }
}

} // namespace stepwatch
