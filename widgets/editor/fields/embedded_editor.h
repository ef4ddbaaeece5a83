#pragma once

#include "models/config/config_kind.h"
#include "widgets/editor/fields/value_editor.h"

namespace stepwatch {

/// Edits a string that holds an object in some syntax, through an editor of that object. The inner editor is
/// disabled while the string cannot be read.
class EmbeddedEditor : public ValueEditor {
public:
    /// With `mayBeEmpty`, an object that loses its last key stays.
    EmbeddedEditor(ValueEditor* inner, ConfigSyntax syntax, bool mayBeEmpty = false,
                   QWidget* parent = nullptr);

    Problems inputProblems() const override { return m_inner->inputProblems(); }
    Problems showProblems(const Problems& problems) override { return m_inner->showProblems(problems); }
    QString nameOf(const JsonPath& path) const override { return m_inner->nameOf(path); }
    void reveal(const JsonPath& path) override { m_inner->reveal(path); }

protected:
    void display() override;

private:
    ValueEditor* m_inner;
    ConfigSyntax m_syntax;
    /// Edits are applied to what was set, so a member that is emptied and typed anew keeps its place.
    QString m_setText;
    Json m_setObject;
};

} // namespace stepwatch
