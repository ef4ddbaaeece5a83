#include "widgets/editor/form.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/check_editors.h"
#include "widgets/editor/line_editors.h"
#include "widgets/editor/problem_label.h"
#include "widgets/editor/variables_editor.h"

#include <QGridLayout>

namespace stepwatch {
namespace {

using Type = Field::Type;

bool isSwitch(const Field& field) {
    return field.type == Type::Boolean || field.type == Type::Flag;
}

ValueEditor* createEditor(const Field& field, const QString& name, QWidget* parent) {
    if (isSwitch(field)) {
        return new SwitchEditor(field, name, parent);
    }
    switch (field.type) {
    case Type::Words:
        return new WordsEditor(field, name, parent);
    case Type::Folder:
        return new FolderEditor(field, name, parent);
    case Type::Variables:
        return new VariablesEditor(field, name, parent);
    case Type::ChoiceList:
        return new ChoiceListEditor(field, name, parent);
    default:
        return new LineEditor(field, name, parent);
    }
}

} // namespace

Form::Form(QWidget* parent) : ObjectEditor(parent), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(theme::kLargeGap);
    m_grid->setVerticalSpacing(theme::kGap);
    m_grid->setColumnStretch(1, 1);
}

ValueEditor* Form::addField(const Field& field, const QString& name, const JsonPath& parentPath) {
    ValueEditor* editor = createEditor(field, name, this);
    addField(field, editor, parentPath);
    return editor;
}

void Form::addField(const Field& field, ValueEditor* editor, const JsonPath& parentPath) {
    const int gridRow = static_cast<int>(m_rows.size());
    const Row& row = m_rows.emplace_back(
        Row{field.labelText(), parentPath + JsonPath{field.key}, editor, new ProblemLabel(this)});
    row.message->setNote(field.helpText());
    bind(editor, row.path);

    if (!isSwitch(field)) { // a check box carries its own label
        QLabel* label = plainLabel(row.label, this);
        label->setContentsMargins(0, field.type == Type::ChoiceList ? 1 : theme::kSmallGap, 0, 0);
        m_grid->addWidget(label, gridRow, 0, Qt::AlignTop);
    }
    auto* cell = new QVBoxLayout;
    cell->setSpacing(theme::kSmallGap);
    cell->addWidget(editor);
    cell->addWidget(row.message);
    m_grid->addLayout(cell, gridRow, 1);
}

Problems Form::showProblems(const Problems& problems) {
    Problems others = problems;
    for (const Row& row : m_rows) {
        row.message->setProblems(row.editor->showProblems(takeWithin(row.path, others)));
    }
    return others;
}

QString Form::nameOf(const JsonPath& path) const {
    const auto row = std::ranges::find_if(m_rows, [&path](const Row& candidate) {
        return path.mid(0, candidate.path.size()) == candidate.path;
    });
    return row == m_rows.end() ? ObjectEditor::nameOf(path) : row->label;
}

} // namespace stepwatch
