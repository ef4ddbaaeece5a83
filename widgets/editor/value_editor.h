#pragma once

#include "models/base/result.h"
#include "models/config/problem.h"

#include <QWidget>

namespace stepwatch {

/// Edits one JSON value. Until the user changes something, value() is exactly what was set. The paths of
/// problems are relative to that value.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    const Json& value() const { return m_value; }
    /// Does not emit edited().
    void setValue(const Json& value);

    /// Input that no JSON value can stand for, such as an unclosed quote. value() is then the last good one.
    virtual Problems inputProblems() const;
    /// Shows the problems that it has a place for, and returns the others.
    virtual Problems showProblems(const Problems& problems) { return problems; }
    /// What the user would call the value at `path`.
    virtual QString nameOf(const JsonPath& path) const { return path.join(u'/'); }

signals:
    void edited();

protected:
    /// Makes the widgets show value(). Calls to commit() are ignored meanwhile.
    virtual void display() = 0;
    void commit(Result<Json> input);

private:
    Json m_value;
    QString m_inputError;
    bool m_isDisplaying = false;
};

/// Edits an object through the editors of some of its members. The other members pass through untouched.
class ObjectEditor : public ValueEditor {
public:
    using ValueEditor::ValueEditor;

    Problems inputProblems() const override;

protected:
    void bind(ValueEditor* editor, const JsonPath& path);
    void display() override;

private:
    std::vector<std::pair<ValueEditor*, JsonPath>> m_members;
};

} // namespace stepwatch
