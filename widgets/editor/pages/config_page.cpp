#include "widgets/editor/pages/config_page.h"

#include "models/config/benchmark/benchmark_kind.h"
#include "models/config/hook/hook_kind.h"
#include "models/config/hook/sibling_kinds.h"
#include "models/config/machine/machine_fields.h"
#include "models/config/machine/machine_kind.h"
#include "models/config/profiler/profiler_kind.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/fields/form.h"
#include "widgets/editor/fields/line_editors.h"
#include "widgets/editor/hook/hook_page.h"
#include "widgets/editor/pages/benchmark_page.h"
#include "widgets/editor/pages/profiler_page.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>

namespace stepwatch {
namespace {

/// For a kind that needs nothing but its fields.
class FormPage : public ConfigPage {
public:
    FormPage(const ConfigKind& kind, Form* form) : ConfigPage(kind) {
        bind({form});
        setParts(scrollingColumn({form}));
    }
};

Form* createMachineForm() {
    using namespace machine_fields;
    auto* form = new Form;
    for (const FieldGroup& group : groups()) {
        form->addHeading(group.titleText());
        for (const Field& field : group.fields) {
            if (field.key == kMasterPort.key) {
                form->addField(field, new SpeltEditor(field, {formatPort, parsePort}));
            } else {
                form->addField(field);
            }
        }
    }
    return form;
}

Form* createSiblingForm(const ConfigKind& kind) {
    using namespace sibling_fields;
    auto* form = new Form;
    form->addField(&kind == &tensorBoardKind()  ? kTensorBoardPath
                   : &kind == &checkpointKind() ? kCheckpointPath
                                                : kCurrentHost);
    return form;
}

} // namespace

ConfigPage::ConfigPage(const ConfigKind& kind, QWidget* parent) : ObjectEditor(parent), m_kind(kind) {}

void ConfigPage::setOptions(const CheckOptions& options) {
    if (std::exchange(m_options, options).framework != options.framework) {
        refresh();
    }
}

Problems ConfigPage::showProblems(const Problems& problems) {
    if (std::exchange(m_isBroken, hasErrors(problems)) != hasErrors(problems)) {
        refresh();
    }
    return ObjectEditor::showProblems(problems);
}

void ConfigPage::setParts(QWidget* form, QWidget* preview) {
    const int previewHeight = fontMetrics().lineSpacing() * (preview != nullptr ? 14 : 9);
    if (preview == nullptr) {
        m_description = wrappingLabel();
        m_description->setObjectName("description");
        m_description->setTextInteractionFlags(Qt::TextSelectableByMouse);
        preview = scrollingColumn({headingLabel(tr("What the job will do")), m_description}, QPalette::Base);
    }
    auto* splitter = new QSplitter(Qt::Vertical);
    form->setMinimumHeight(fontMetrics().lineSpacing() * 5);
    preview->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    splitter->addWidget(form);
    splitter->addWidget(preview);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 3);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().lineSpacing() * 44 - previewHeight, previewHeight});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
}

void ConfigPage::display() {
    ObjectEditor::display();
    refresh();
}

void ConfigPage::refresh() {
    constexpr qsizetype kMostLines = 200;
    if (m_description != nullptr) {
        m_description->setText(m_isBroken
                                   ? tr("It will stop, until the errors are fixed.")
                                   : m_kind.describe(value(), m_options).mid(0, kMostLines).join(u'\n'));
    }
}

ConfigPage* createConfigPage(const ConfigKind& kind, const RunListModel* runs) {
    if (&kind == &hookKind()) {
        return new HookPage(runs);
    }
    if (&kind == &profilerKind()) {
        return new ProfilerPage;
    }
    if (&kind == &benchmarkKind()) {
        return new BenchmarkPage;
    }
    return new FormPage(kind, &kind == &machineKind() ? createMachineForm() : createSiblingForm(kind));
}

QWidget* scrollingColumn(const QWidgetList& parts, QPalette::ColorRole background) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    auto* content = new QWidget;
    area->setWidget(content);
    content->setBackgroundRole(background);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(theme::kLargeGap, theme::kGap, theme::kGap, theme::kGap);
    column->setSpacing(theme::kGap);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addStretch(1);
    return area;
}

} // namespace stepwatch
