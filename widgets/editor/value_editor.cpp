#include "widgets/editor/value_editor.h"

#include <QScopedValueRollback>

namespace stepwatch {

void ValueEditor::setValue(const Json& value) {
    const QScopedValueRollback displaying(m_isDisplaying, true);
    m_value = value;
    m_inputError.clear();
    display();
}

Problems ValueEditor::inputProblems() const {
    return m_inputError.isEmpty() ? Problems() : Problems{Problem::error({}, m_inputError)};
}

void ValueEditor::commit(Result<Json> input) {
    if (m_isDisplaying) {
        return;
    }
    m_inputError = input ? QString() : input.error();
    if (input) {
        m_value = std::move(*input);
    }
    emit edited();
}

Problems ObjectEditor::inputProblems() const {
    Problems problems;
    for (const auto& [editor, path] : m_members) {
        problems += under(path, editor->inputProblems());
    }
    return problems;
}

void ObjectEditor::bind(ValueEditor* editor, const JsonPath& path) {
    m_members.emplace_back(editor, path);
    connect(editor, &ValueEditor::edited, this, [this, editor, path] {
        Json object = value();
        object.setAt(path, editor->value());
        commit(std::move(object));
    });
}

void ObjectEditor::display() {
    for (const auto& [editor, path] : m_members) {
        editor->setValue(value().at(path));
    }
}

} // namespace stepwatch
