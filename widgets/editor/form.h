#pragma once

#include "models/config/field.h"
#include "widgets/editor/value_editor.h"

class QGridLayout;

namespace stepwatch {

class ProblemLabel;

/// Builds a page from field descriptions: a label, an editor, and below it the help or the problems.
class Form : public ObjectEditor {
public:
    explicit Form(QWidget* parent = nullptr);

    /// The editor suits the field's type, and its input widget gets the object name `name`. The field lies in
    /// the object at `parentPath`.
    ValueEditor* addField(const Field& field, const QString& name, const JsonPath& parentPath = {});
    /// For a field with an editor of its own.
    void addField(const Field& field, ValueEditor* editor, const JsonPath& parentPath = {});

    Problems showProblems(const Problems& problems) override;
    QString nameOf(const JsonPath& path) const override;

private:
    struct Row {
        QString label;
        JsonPath path;
        ValueEditor* editor;
        ProblemLabel* message;
    };

    QGridLayout* m_grid;
    std::vector<Row> m_rows;
};

} // namespace stepwatch
