#include "widgets/editor/run/where_form.h"

#include "models/config/run/copied_files.h"
#include "models/launch/backend.h"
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

#include <ranges>

namespace stepwatch {

using namespace target_fields;

namespace {

/// Each key once, with the first backend that has it, in an order that suits them all.
std::vector<std::pair<const Backend*, Field>> mergedFields() {
    std::vector<std::pair<const Backend*, Field>> merged;
    for (const Backend* backend : backends()) {
        const Fields fields = backend->fields();
        auto next = merged.end();
        for (const Field& field : fields | std::views::reverse) {
            const auto known =
                std::ranges::find(merged, field.key, [](const auto& pair) { return pair.second.key; });
            next = known != merged.end() ? known : merged.emplace(next, backend, field);
        }
    }
    return merged;
}

} // namespace

WhereForm::WhereForm(QWidget* parent)
    : Form(22, parent), m_host(new SuggestingEditor(kHost)), m_copyTo(new FolderEditor(kCopyTo)),
      m_report(new HostReportView), m_profileButton(new QPushButton(tr("H&ost profile…"))),
      m_scripts(new QPlainTextEdit), m_sketch([this](const QString& text) {
          const int position = m_scripts->verticalScrollBar()->value();
          m_scripts->setPlainText(text);
          m_scripts->verticalScrollBar()->setValue(position);
      }) {
    setObjectName("whereForm");
    QStringList titles;
    std::ranges::transform(backends(), std::back_inserter(titles), &Backend::title);
    m_kind = new RadioEditor(kindField(), titles);
    addField(kindField(), m_kind);
    for (const auto& [backend, field] : mergedFields()) {
        addTargetField(*backend, field);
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
    m_profileButton->setObjectName("hostProfile");
    m_report->addButton(m_profileButton);
    connect(m_profileButton, &QPushButton::clicked, this, &WhereForm::editProfile);
    connect(m_report, &HostReportView::reported, this, &WhereForm::offerSuggestions);
    runInBackground(this, knownHosts, [this](const QStringList& hosts) { m_host->setSuggestions(hosts); });
}

void WhereForm::chooseKind(const QString& kind) {
    m_kind->enter(kind);
}

void WhereForm::addTargetField(const Backend& backend, const Field& field) {
    m_fields.push_back(field);
    if (field.key == kCopy.key) { // all that says where the run goes stands above
        addWidget(m_report);
    }
    if (field.key == kHost.key) {
        addField(field, m_host);
    } else if (field.key == kCopyTo.key) {
        addField(field, m_copyTo);
    } else if (backend.hasSuggestions(field)) {
        auto* editor = new SuggestingEditor(field);
        addField(field, editor);
        m_suggested.push_back({&backend, field, editor});
        connect(editor->box(), &SteadyComboBox::droppingDown, this, [this] {
            if (!m_reportedHost && !m_report->isTesting()) {
                m_report->test();
            }
        });
    } else {
        addField(field);
    }
}

void WhereForm::offerSuggestions(const HostReport& report) {
    m_reportedHost = report.host;
    for (const auto& [backend, field, editor] : m_suggested) {
        const QStringList suggestions = backend->suggestions(field, report);
        editor->setSuggestions(suggestions);
        if (editor->box()->hasFocus() && !suggestions.isEmpty()) {
            editor->box()->showPopup();
        }
    }
}

void WhereForm::setRunFile(const RunFile& file) {
    if (std::exchange(m_file, file) != file) {
        refreshScripts();
    }
}

void WhereForm::display() {
    Form::display();
    const Target target(value());
    const TargetKind& kind = target.kind();
    for (const Field& field : m_fields) {
        const bool isAboutCopy = field.key == kCopyTo.key || field.key == kCopyAlso.key;
        setFieldRelevant(field, target.hasField(field) && kind.offersField(field, target) &&
                                    (!isAboutCopy || target.copiesWorkdir()));
        setNote(field, kind.noteOn(field, target));
    }
    const bool needsHost = kind.traits().needsHost;
    m_host->box()->lineEdit()->setPlaceholderText(needsHost ? QString() : tr("This machine"));
    m_report->setTarget(target);
    m_profileButton->setVisible(!kind.traits().hasImage);
    m_report->setEnabled(!needsHost || !target.host().isEmpty());
    m_copyTo->setHost(target.host());
    if (m_reportedHost && m_reportedHost != target.host()) {
        m_reportedHost.reset();
        for (const SuggestedField& suggested : m_suggested) {
            suggested.editor->setSuggestions({});
        }
    }
}

Json WhereForm::completeEdit(Json edited) {
    const Target target(edited);
    if (&target.kind() == &Target(value()).kind()) {
        return edited;
    }
    const QStringList keys = keysOf(target.fields());
    for (const QString& key : keysOf(m_fields)) {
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
    const Target target(value());
    if (!target.hasField(kHost) && !target.kind().traits().choosesMachines && !event->spontaneous()) {
        m_report->test();
    }
    refreshScripts();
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
