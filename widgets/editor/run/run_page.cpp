#include "widgets/editor/run/run_page.h"

#include "models/config/benchmark/benchmark_kind.h"
#include "models/config/hook/hook_kind.h"
#include "models/config/hook/sibling_kinds.h"
#include "models/config/hook/smdebug_variables.h"
#include "models/config/machine/machine_kind.h"
#include "models/config/profiler/profiler_kind.h"
#include "models/config/run/run_file.h"
#include "models/config/run/sweep.h"
#include "models/config/run/target_kind.h"
#include "widgets/common/labels.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/theme.h"
#include "widgets/editor/fields/form.h"
#include "widgets/editor/fields/problem_view.h"
#include "widgets/editor/pages/benchmark_page.h"
#include "widgets/editor/pages/config_panel.h"
#include "widgets/editor/run/layout_form.h"
#include "widgets/editor/run/start_form.h"
#include "widgets/editor/run/sweep_form.h"
#include "widgets/editor/run/where_form.h"
#include "widgets/editor/window/page_factory.h"

#include <QBoxLayout>
#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace stepwatch {
using namespace run_fields;

RunPage::RunPage(const RunSet* runs, QWidget* parent)
    : ObjectEditor(parent), m_tabWidget(new QTabWidget), m_start(new StartForm(runs)), m_where(new WhereForm),
      m_layout(new LayoutForm), m_sweep(new SweepForm), m_needsRecording(new NoticeBar) {
    m_tabWidget->setObjectName("runPages");
    m_tabWidget->setDocumentMode(true);
    m_tabWidget->setFocusProxy(nullptr); // or it would be a stop for Tab while its bar is hidden
    m_tabWidget->setFocusPolicy(Qt::NoFocus);
    m_tabWidget->tabBar()->setAccessibleName(tr("What to show"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, theme::kSmallGap, 0, 0);
    layout->addWidget(m_tabWidget);
    layout->addWidget(m_needsRecording);
    m_needsRecording->setObjectName("needsRecording");
    connect(m_tabWidget, &QTabWidget::currentChanged, this, [this](int index) {
        m_tabWidget->tabBar()->setVisible(index > 0); // the first page has links in its place
        adviseOnRecording();
    });
    // As shortcuts, since some fields would keep these keys for themselves.
    for (const auto& [keys, step] : {std::pair(Qt::CTRL | Qt::Key_Tab, 1),
                                     {Qt::CTRL | Qt::Key_PageDown, 1},
                                     {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, -1},
                                     {Qt::CTRL | Qt::Key_PageUp, -1}}) {
        connect(new QShortcut(keys, this), &QShortcut::activated, m_tabWidget,
                [tabs = m_tabWidget, by = step] {
                    tabs->setCurrentIndex((tabs->currentIndex() + by + tabs->count()) % tabs->count());
                });
    }

    ValueEditor* command = m_start->command();
    auto* more = new QWidget;
    auto* links = new QGridLayout(more);
    m_start->setContentsMargins(0, theme::kGap, 0, 0);
    addTab(tr("&Command"), m_start, scrollingColumn({m_start, more}));
    addForm(tr("Swee&p"), m_sweep, sweep_fields::kSweep);
    addForm(tr("&Where"), m_where, target_fields::kTarget);
    addForm(tr("&Layout"), m_layout, strategy_fields::kStrategy);
    auto* options = new Form;
    options->setObjectName("optionsForm");
    for (const Field& field :
         {kName, kProject, kEnvironment, kRecordTensors, kFramework, kRetries, kStopGrace}) {
        options->addField(field);
    }
    addTab(tr("&Options"), options, scrollingColumn({options}));
    m_firstConfigTab = m_tabWidget->count();
    connect(m_start, &StartForm::targetKindChosen, this, [this](const QString& kind) {
        m_where->chooseKind(kind);
        if (const Target target = RunFile(value()).target();
            target.kind().traits().hasImage && hasErrors(target.check())) {
            reveal({target_fields::kTarget.key}); // the first page has no room for what is still needed
        }
    });
    connect(m_layout, &LayoutForm::exampleChosen, command,
            [command](const QStringList& words) { command->enter(Json::strings(words)); });
    addPanel(tr("&Hook"), hookKind(), tr("Give the script a hook config, for stepwatch_hook or smdebug"),
             runs);
    addPanel(tr("P&rofiler"), profilerKind(),
             tr("Give the script a profiler config, for stepwatch_hook or smdebug"), runs);
    // Bound first, since the table of variables would otherwise take the problems of smdebug's.
    bind({addSmdebugTab()});
    bind({m_start});
    bind({options});
    const ConfigPanel* benchmark =
        addPanel(tr("&Benchmark"), benchmarkKind(), tr("Add PerfZero's flags to the command"), runs);
    addPanel(tr("M&achine"), machineKind(), tr("Give the trainer a static_config.yaml"), runs);
    connect(static_cast<BenchmarkPage*>(benchmark->page()), &BenchmarkPage::programPasted, command,
            [command](const QStringList& words) {
                if (command->value().items().empty()) {
                    command->enter(Json::strings(words));
                }
            });
    addLinks(*links);
}

void RunPage::addLinks(QGridLayout& grid) {
    grid.setContentsMargins(0, theme::kLargeGap, 0, 0);
    grid.setSpacing(0);
    grid.setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 16);
    grid.addWidget(plainLabel(tr("More")), 0, 0);
    grid.addWidget(plainLabel(tr("Configs")), 1, 0);
    const std::array rows{new QHBoxLayout, new QHBoxLayout};
    for (int index = 1; index < std::ssize(m_tabs); ++index) {
        QPushButton* link = m_tabs[index].link = linkButton();
        link->setObjectName(u"show"_s + QString::number(index));
        rows.at(index < m_firstConfigTab ? 0 : 1)->addWidget(link);
        connect(link, &QPushButton::clicked, this, [this, index] {
            m_tabWidget->setCurrentIndex(index);
            m_tabWidget->tabBar()->setFocus();
        });
    }
    for (int row = 0; QHBoxLayout * links : rows) {
        links->addStretch();
        grid.addLayout(links, row++, 1);
    }
    grid.setColumnStretch(1, 1);
}

void RunPage::addTab(const QString& title, ValueEditor* editor, QWidget* content) {
    m_tabs.push_back({title, editor});
    m_tabWidget->addTab(content, title);
}

void RunPage::addForm(const QString& title, Form* form, const Field& field) {
    addTab(title, form, scrollingColumn({form}));
    bind({.editor = form, .path = {field.key}, .name = withoutMnemonic(title)});
}

void RunPage::setRunFile(const RunFile& file) {
    m_start->setRunFile(file);
    m_where->setRunFile(file);
    m_layout->setRunFile(file);
    m_sweep->setRunFile(file);
}

ConfigPanel* RunPage::addPanel(const QString& title, const ConfigKind& kind, const QString& switchLabel,
                               const RunSet* runs) {
    ConfigPanel* panel = m_panels.emplace_back(new ConfigPanel(createConfigPage(kind, runs), switchLabel));
    addTab(title, panel, panel);
    bind({.editor = panel, .path = {kind.name}, .name = withoutMnemonic(title), .mayBeEmpty = true});
    return panel;
}

ValueEditor* RunPage::addSmdebugTab() {
    auto* form = new Form;
    form->setObjectName("smdebugForm");
    form->addHeading(tr("Files beside the hook config"));
    form->addField(sibling_fields::kCheckpointPath, JsonPath{checkpointKind().name});
    form->addField(sibling_fields::kTensorBoardPath, JsonPath{tensorBoardKind().name});
    auto* resource = new QPushButton(tr("New resourceconfig.json…"));
    resource->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(resource, &QPushButton::clicked, this, [this] { emit newConfigRequested(&resourceKind()); });
    ProblemView* note = createProblemView();
    note->setNote(tr("smdebug reads that one from a fixed path, so a run cannot carry it."));
    form->addWidget(resource);
    form->addWidget(note);
    form->addHeading(tr("Environment"));
    for (const Field& field : smdebug_variables::all()) {
        form->addField(field, JsonPath{kEnvironment.key});
    }
    addTab(tr("&smdebug"), form, scrollingColumn({form}));
    return form;
}

void RunPage::display() {
    const CheckOptions options = RunFile(value()).checkOptions();
    ObjectEditor::display();
    for (ConfigPanel* panel : m_panels) {
        panel->page()->setOptions(options);
    }
    adviseOnRecording();
}

void RunPage::adviseOnRecording() {
    const auto* panel = qobject_cast<ConfigPanel*>(m_tabWidget->currentWidget());
    const bool isForHook =
        panel != nullptr && panel->value().isObject() &&
        (&panel->page()->kind() == &hookKind() || &panel->page()->kind() == &profilerKind());
    if (!isForHook || m_hasOwnHook || RunFile(value()).recordsTensors()) {
        m_needsRecording->hide();
    } else if (m_needsRecording->isHidden()) {
        const auto record = [this] {
            Json edited = value();
            edited.set(kRecordTensors.key, Json::boolean(true));
            enter(completeEdit(edited));
        };
        m_needsRecording->showNotice(
            tr("A plain PyTorch script obeys this only with Record tensors on."),
            {{tr("Turn it on"), record}, {tr("My script has a hook"), [this] { m_hasOwnHook = true; }}});
    }
}

Json RunPage::completeEdit(Json edited) {
    // Its folders are this machine's.
    if (const RunFile file(edited);
        !file.target().host().isEmpty() && RunFile(value()).target().host().isEmpty() &&
        file.command() == RunFile(value()).command() && pythonEnvironmentOf(file)) {
        edited = withPythonEnvironment(file, std::nullopt).json();
    }
    // What will be recorded is written out, where it can be seen and changed.
    if (const RunFile file(edited); file.recordsTensors() && !RunFile(value()).recordsTensors()) {
        edited.set(hookKind().name, file.attached(hookKind()));
    }
    return edited;
}

int RunPage::tabOf(const JsonPath& path) const {
    const Member* member = memberAt(path).first;
    return member == nullptr
               ? 0
               : static_cast<int>(std::ranges::find(m_tabs, member->editor, &Tab::editor) - m_tabs.begin());
}

Problems RunPage::showProblems(const Problems& problems) {
    std::vector<Problems> byTab(m_tabs.size());
    for (const Problem& problem : problems) {
        byTab[tabOf(problem.path)] << problem;
    }
    for (int index = 0; const Tab& tab : m_tabs) {
        const bool isInUse =
            tab.editor->value().isObject() && tab.editor->value() != value(); // some edit the whole file
        const QString mark = !byTab[index].isEmpty() ? markOf(byTab[index]) : isInUse ? u"✓"_s : QString();
        const QString text = (tab.title + u' ' + mark).trimmed();
        m_tabWidget->setTabText(index++, text);
        if (tab.link != nullptr) {
            tab.link->setText(text);
        }
    }
    return ObjectEditor::showProblems(problems);
}

void RunPage::reveal(const JsonPath& path) {
    m_tabWidget->setCurrentIndex(tabOf(path));
    ObjectEditor::reveal(path);
}

} // namespace stepwatch
