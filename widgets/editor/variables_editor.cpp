#include "widgets/editor/variables_editor.h"

#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace stepwatch {
namespace {

enum Column { Name, Value, ColumnCount };

} // namespace

VariablesEditor::VariablesEditor(const Field& field, const QString& name, QWidget* parent)
    : ValueEditor(parent), m_table(new QTableWidget(1, ColumnCount, this)) {
    m_table->setObjectName(name);
    m_table->setAccessibleName(field.labelText());
    m_table->setHorizontalHeaderLabels({tr("Variable"), tr("Value")});
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setColumnWidth(Name, fontMetrics().averageCharWidth() * 32);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + theme::kGap);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(m_table->editTriggers() | QAbstractItemView::SelectedClicked);
    m_table->setTabKeyNavigation(false); // Tab must be able to leave the table
    m_table->setWordWrap(false);
    setFocusProxy(m_table);

    auto* addButton = new QPushButton(tr("Add"), this);
    auto* removeButton = new QPushButton(tr("Remove"), this);
    removeButton->setEnabled(false);
    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : {addButton, removeButton}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme::kGap);
    row->addWidget(m_table);
    row->addLayout(buttons);

    connect(m_table, &QTableWidget::cellChanged, this, &VariablesEditor::collect);
    connect(m_table, &QTableWidget::currentCellChanged, removeButton,
            [removeButton](int current) { removeButton->setEnabled(current >= 0); });
    connect(addButton, &QPushButton::clicked, this, [this] {
        m_table->setCurrentCell(m_table->rowCount() - 1, Name);
        m_table->edit(m_table->currentIndex());
    });
    connect(removeButton, &QPushButton::clicked, this, [this] {
        m_table->removeRow(m_table->currentRow());
        collect();
    });
}

void VariablesEditor::display() {
    const QSignalBlocker quiet(m_table);
    const QStringList& names = value().keys();
    m_table->setRowCount(0);
    m_table->setRowCount(static_cast<int>(names.size()) + 1);
    for (int row = 0; row < names.size(); ++row) {
        m_table->setItem(row, Name, new QTableWidgetItem(names[row]));
        m_table->setItem(row, Value, new QTableWidgetItem(value().items()[row].text()));
    }
}

QString VariablesEditor::cell(int row, int column) const {
    return m_table->model()->index(row, column).data().toString();
}

bool VariablesEditor::isBlank(int row) const {
    return cell(row, Name).trimmed().isEmpty() && cell(row, Value).isEmpty();
}

void VariablesEditor::collect() {
    if (const int rows = m_table->rowCount(); rows == 0 || !isBlank(rows - 1)) {
        m_table->insertRow(rows);
    }
    commit(readTable());
}

Result<Json> VariablesEditor::readTable() const {
    Json variables;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        if (isBlank(row)) {
            continue;
        }
        const QString name = cell(row, Name).trimmed();
        if (name.isEmpty()) {
            return failure(tr("The value in row %1 needs a name.").arg(row + 1));
        }
        if (!variables[name].isAbsent()) {
            return failure(tr("%1 is set twice.").arg(name));
        }
        variables.set(name, cell(row, Value));
    }
    return variables;
}

} // namespace stepwatch
