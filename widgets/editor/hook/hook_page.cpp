#include "widgets/editor/hook/hook_page.h"

#include "models/config/hook/hook_fields.h"
#include "models/config/hook/hook_kind.h"
#include "widgets/common/theme.h"
#include "widgets/editor/fields/problem_view.h"
#include "widgets/editor/hook/hook_preview.h"
#include "widgets/editor/hook/scope_form.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace stepwatch {

using namespace hook_fields;

HookPage::HookPage(const RunSet* runs, QWidget* parent)
    : ConfigPage(hookKind(), parent), m_list(new QListWidget), m_forms(new QStackedWidget),
      m_hookForm(new ScopeForm(ScopeForm::Scope::Hook)),
      m_collectionForm(new ScopeForm(ScopeForm::Scope::Collection)), m_preview(new HookPreview(runs)) {
    m_forms->addWidget(scrollingColumn({m_hookForm}));
    m_forms->addWidget(scrollingColumn({m_collectionForm}));
    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(createList());
    row->addWidget(m_forms, 1);
    setParts(top, m_preview);

    bind({m_hookForm});
    connect(m_collectionForm, &ValueEditor::fixChosen, this, &ValueEditor::fixChosen);
    connect(m_collectionForm, &ValueEditor::edited, this,
            [this] { enterEntry(m_rows[m_list->currentRow()].entry, m_collectionForm->value()); });
    connect(m_preview, &HookPreview::forecastChanged, this, [this] {
        m_hookForm->showMatches(m_preview->forecast());
        m_collectionForm->showMatches(m_preview->forecast());
    });
}

QWidget* HookPage::createList() {
    m_list->setObjectName("collections");
    m_list->setAccessibleName(kCollections.labelText());
    theme::tintSelection(m_list, QPalette::Base);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    auto* add = new QPushButton(tr("Add"));
    add->setObjectName("addCollection");
    add->setToolTip(tr("Add a collection of your own, by pattern"));
    m_remove = new QPushButton(tr("Remove"));
    m_remove->setObjectName("removeCollection");
    auto* panel = new QWidget;
    const int widestText = std::max(fontMetrics().horizontalAdvance(add->text()),
                                    fontMetrics().horizontalAdvance(m_remove->text()));
    panel->setFixedWidth(
        std::max(fontMetrics().averageCharWidth() * 28, 2 * widestText + 3 * theme::kLargeGap));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {add, m_remove}) {
        button->setMinimumWidth(1);
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(theme::kLargeGap, theme::kGap, 0, theme::kGap);
    column->addWidget(m_list);
    column->addLayout(buttons);

    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        showSelected();
        showProblems(m_problems);
    });
    connect(m_list, &QListWidget::itemChanged, this, &HookPage::toggle);
    connect(add, &QPushButton::clicked, this, [this] {
        enterEntry(-1, Json::object());
        m_collectionForm->reveal({kCollectionName.key});
    });
    connect(m_remove, &QPushButton::clicked, this,
            [this] { enterEntry(m_rows[m_list->currentRow()].entry, {}); });
    return panel;
}

const std::vector<Json>& HookPage::entries() const {
    static const std::vector<Json> none;
    return value()[kCollections.key].isArray() ? value()[kCollections.key].items() : none;
}

Json HookPage::entryOf(const Row& row) const {
    return row.entry >= 0
               ? entries()[row.entry]
               : m_untickedEntries.value(row.name, Json::object({{kCollectionName.key, row.name}}));
}

int HookPage::rowOf(const JsonPath& path) const {
    if (path.size() < 2 || path.first() != kCollections.key) {
        return 0;
    }
    const auto found = std::ranges::find(m_rows, path[1].toLongLong(), &Row::entry);
    return found == m_rows.end() ? 0 : static_cast<int>(found - m_rows.begin());
}

void HookPage::refresh() {
    listRows();
    showSelected();
    m_preview->setBroken(isBroken());
    m_preview->setConfig(value(), Framework::named(options().framework));
}

void HookPage::listRows() {
    const Framework& framework = Framework::named(options().framework);
    m_rows = {{tr("All collections")}};
    for (const QString& name : framework.builtIn) {
        m_rows.push_back({name, -1, true});
    }
    // Of two entries with one name, the last is the one that counts.
    std::vector<Row> others;
    for (qsizetype entry = std::ssize(entries()) - 1; entry >= 0; --entry) {
        const QString& name = entries()[entry][kCollectionName.key].text();
        if (const qsizetype row = framework.builtIn.indexOf(name) + 1; row > 0 && m_rows[row].entry < 0) {
            m_rows[row].entry = entry;
        } else {
            others.push_back({name.isEmpty() ? tr("New collection") : name, entry});
        }
    }
    m_rows.insert(m_rows.end(), others.rbegin(), others.rend());

    const QSignalBlocker quiet(m_list);
    const QStringList active = HookEffect(value(), framework).collections();
    const int selected = m_entryToSelect >= 0 ? rowOf({kCollections.key, QString::number(m_entryToSelect)})
                                              : m_list->currentRow();
    while (m_list->count() > std::ssize(m_rows)) {
        delete m_list->takeItem(m_list->count() - 1);
    }
    for (int index = 0; const Row& row : m_rows) {
        QListWidgetItem* item = index < m_list->count() ? m_list->item(index) : new QListWidgetItem(m_list);
        const bool isOn = row.entry >= 0 || active.contains(row.name);
        const bool isFree =
            row.isBuiltIn && !framework.alwaysOn.contains(row.name) && (row.entry >= 0 || !isOn);
        item->setText(row.name);
        item->setData(Qt::CheckStateRole,
                      index++ == 0 ? QVariant() : QVariant(isOn ? Qt::Checked : Qt::Unchecked));
        item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, isFree));
        item->setToolTip(!row.isBuiltIn || isFree                ? QString()
                         : framework.alwaysOn.contains(row.name) ? tr("Always saved")
                                                                 : tr("Turned on by another setting"));
    }
    m_list->setCurrentRow(std::clamp(selected, 0, m_list->count() - 1));
}

void HookPage::showSelected() {
    const int selected = m_list->currentRow();
    ScopeForm* form = selected <= 0 ? m_hookForm : m_collectionForm;
    if (selected > 0) {
        m_collectionForm->setValue(entryOf(m_rows[selected]));
    }
    form->showContext(value(), Framework::named(options().framework));
    form->showMatches(m_preview->forecast());
    m_forms->setCurrentIndex(selected > 0 ? 1 : 0);
    m_remove->setEnabled(selected > 0 && m_rows[selected].entry >= 0);
}

void HookPage::enterEntry(qsizetype index, const Json& entry) {
    const QScopedValueRollback selecting(m_entryToSelect, entry.isAbsent() ? -1
                                                          : index < 0      ? std::ssize(entries())
                                                                           : index);
    Json list = value()[kCollections.key];
    index < 0 ? list.append(entry) : list.set(QString::number(index), entry);
    Json config = value();
    config.set(kCollections.key, list.items().empty() ? Json() : list);
    enter(config);
}

void HookPage::toggle(const QListWidgetItem* item) {
    const Row row = m_rows[m_list->row(item)];
    const Json entry = entryOf(row);
    m_untickedEntries.remove(row.name);
    if (row.entry >= 0) {
        m_untickedEntries.insert(row.name, entry);
    }
    enterEntry(row.entry, row.entry >= 0 ? Json() : entry);
}

Problems HookPage::showProblems(const Problems& problems) {
    m_problems = problems;
    Problems unplaced = ConfigPage::showProblems(problems);
    std::vector<Problems> byRow(m_rows.size());
    for (const Problem& problem : problems) {
        byRow[rowOf(problem.path)] << problem;
    }
    const QSignalBlocker quiet(m_list);
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->item(row)->setText((m_rows[row].name + u"  "_s + markOf(byRow[row])).trimmed());
    }
    Problems own = problems;
    m_collectionForm->showProblems(
        takeWithin({kCollections.key, QString::number(m_rows[m_list->currentRow()].entry)}, own));
    return unplaced;
}

QString HookPage::nameOf(const JsonPath& path) const {
    const int row = rowOf(path);
    if (row == 0) {
        return ConfigPage::nameOf(path);
    }
    const QString field = m_collectionForm->nameOf(path.sliced(2));
    return field.isEmpty() ? m_rows[row].name : u"%1 › %2"_s.arg(m_rows[row].name, field);
}

void HookPage::reveal(const JsonPath& path) {
    const int row = rowOf(path);
    m_list->setCurrentRow(row);
    row == 0 ? m_hookForm->reveal(path) : m_collectionForm->reveal(path.sliced(2));
}

} // namespace stepwatch
