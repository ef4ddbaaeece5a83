#include "widgets/editor/collections_editor.h"

#include "models/config/hook_fields.h"
#include "widgets/common/theme.h"
#include "widgets/editor/collection_row.h"

#include <QBoxLayout>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace stepwatch {

using namespace hook_fields;

CollectionsEditor::CollectionsEditor(QWidget* parent) : ValueEditor(parent), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins({});
    m_column->setSpacing(theme::kSmallGap);
    m_builtInRows = {addRow(u"losses"_s, tr("Always saved, and never reduced")),
                     addRow(u"weights"_s, tr("Every layer's weights")),
                     addRow(u"biases"_s, tr("Every layer's biases")),
                     addRow(u"gradients"_s, tr("One for each parameter"))};

    m_addButton = new QPushButton(tr("Add a collection by pattern"), this);
    m_addButton->setObjectName(u"hookAddCollection"_s);
    m_addButton->setAutoDefault(false);
    m_column->addWidget(m_addButton, 0, Qt::AlignLeft);
    connect(m_addButton, &QPushButton::clicked, this, [this] {
        addCustomRow(Json::object())->setFocus();
        collect();
    });
}

CollectionRow* CollectionsEditor::addRow(const QString& builtInName, const QString& description) {
    auto* row = new CollectionRow(builtInName, description, this);
    row->setValue(Json::object({{kCollectionName.key, builtInName}}));
    m_column->insertWidget(static_cast<int>(m_rows.size()), row);
    m_rows << row;
    connect(row, &ValueEditor::edited, this, &CollectionsEditor::collect);
    return row;
}

CollectionRow* CollectionsEditor::addCustomRow(const Json& entry) {
    CollectionRow* row = addRow({}, {});
    row->setValue(entry);
    row->setTicked(true);
    row->show();
    // A new widget joins the end of the window's tab order. These belong just before the button.
    QWidget* previous = m_addButton->previousInFocusChain();
    while (previous->focusPolicy() == Qt::NoFocus) {
        previous = previous->previousInFocusChain();
    }
    for (QWidget* input : row->findChildren<QWidget*>()) {
        if (input->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(previous, input), input);
        }
    }
    connect(row, &CollectionRow::removalRequested, this, [this, row] {
        removeRow(row);
        collect();
    });
    return row;
}

void CollectionsEditor::removeRow(CollectionRow* row) {
    m_rows.removeOne(row);
    m_column->removeWidget(row);
    row->hide();
    row->deleteLater();
}

void CollectionsEditor::display() {
    for (CollectionRow* row : QList(m_rows)) {
        if (m_builtInRows.contains(row)) {
            row->setValue(Json::object({{kCollectionName.key, row->name()}}));
            row->setTicked(false);
        } else {
            removeRow(row);
        }
    }
    m_listedRows.clear();
    QList<CollectionRow*> unlisted = m_builtInRows;
    for (const Json& entry : value().isArray() ? value().items() : std::vector<Json>()) {
        const auto builtIn =
            std::ranges::find(unlisted, entry[kCollectionName.key].text(), &CollectionRow::name);
        if (builtIn == unlisted.end()) {
            m_listedRows << addCustomRow(entry);
            continue;
        }
        (*builtIn)->setValue(entry);
        (*builtIn)->setTicked(true);
        m_listedRows << *builtIn;
        unlisted.erase(builtIn);
    }
    m_rows = m_listedRows + unlisted;
}

void CollectionsEditor::collect() {
    Json entries;
    m_listedRows.clear();
    for (CollectionRow* row : std::as_const(m_rows)) {
        if (row->isListed()) {
            entries.append(row->value());
            m_listedRows << row;
        }
    }
    commit(std::move(entries));
}

void CollectionsEditor::showContext(const Json& hook, const Framework& framework) {
    const Json bare = Json::object({{kHookParameters.key, hook[kHookParameters.key]}});
    const HookEffect inherited(bare, framework);
    const bool listsAll = HookEffect(hook, framework).collections().contains(u"all"_s);
    for (CollectionRow* row : std::as_const(m_builtInRows)) {
        row->setForcedOn(listsAll || framework.alwaysOn.contains(row->name()));
    }
    const qint64 interval = inherited.schedule({}, HookMode::Train).interval;
    for (CollectionRow* row : std::as_const(m_rows)) {
        const bool resetsToDefault = row->value()[kCollectionParameters.key][kSaveInterval.key].isNull();
        row->setInheritedInterval(QString::number(resetsToDefault ? framework.saveInterval : interval));
    }
}

Problems CollectionsEditor::showProblems(const Problems& problems) {
    Problems others = problems;
    for (CollectionRow* row : std::as_const(m_rows)) {
        row->showProblems(takeWithin({QString::number(m_listedRows.indexOf(row))}, others));
    }
    return others;
}

} // namespace stepwatch
