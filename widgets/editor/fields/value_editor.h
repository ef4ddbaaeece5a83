#pragma once

#include "models/base/result.h"
#include "models/config/problem.h"

#include <QWidget>

namespace stepwatch {

class ProblemView;

/// Edits one JSON value. Until the user changes something, value() is exactly what was set. The paths of
/// problems are relative to that value.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    const Json& value() const { return m_value; }
    /// Does not emit edited(). The same value again changes nothing, so typing is never disturbed.
    void setValue(const Json& value);
    /// As if the user had entered it.
    void enter(const Json& value);

    /// Input that no JSON value can stand for, such as an unclosed quote. value() is then the last good one.
    virtual Problems inputProblems() const;
    /// Shows value() in place of such input.
    void discardInput();

    /// Shows the problems that it has a place for, and returns the others.
    virtual Problems showProblems(const Problems& problems) { return problems; }
    /// What the user would call the value at `path`. Empty if it has no name here.
    virtual QString nameOf(const JsonPath& /*path*/) const { return {}; }
    /// Moves the focus to where that value is edited.
    virtual void reveal(const JsonPath& /*path*/) { setFocus(); }

signals:
    void edited();
    /// Its path starts at the root of the document.
    void fixChosen(const stepwatch::Fix& fix);

protected:
    /// Makes the widgets show value(). Calls to commit() are ignored meanwhile.
    virtual void display() = 0;
    /// For what the widgets show already.
    void commit(Result<Json> input);
    ProblemView* createProblemView();

private:
    void redisplay();

    Json m_value;
    QString m_inputError;
    bool m_isDisplaying = false;
    bool m_wasDisplayed = false;
};

/// Edits an object through the editors of some of its members. The other members pass through untouched.
class ObjectEditor : public ValueEditor {
public:
    using ValueEditor::ValueEditor;

    /// For a config whose keys match in any letter case.
    void ignoreLetterCase() { m_ignoresLetterCase = true; }

    Problems inputProblems() const override;
    Problems showProblems(const Problems& problems) override;
    QString nameOf(const JsonPath& path) const override;
    void reveal(const JsonPath& path) override;

    struct Member {
        ValueEditor* editor = nullptr;
        /// May be empty, or lie within another member's. A problem goes to the first member with a place for
        /// it.
        JsonPath path;
        QString name;
        /// For the problems that the editor has no place for.
        ProblemView* view = nullptr;
        /// Otherwise an object that loses its last key is removed.
        bool mayBeEmpty = false;
    };

protected:
    void bind(const Member& member);
    void display() override;
    /// The new value after an edit of a member, for an edit that entails others. value() is still the old
    /// one.
    virtual Json completeEdit(Json edited) { return edited; }
    /// The member that names the value at `path`, and the path from there. Null if there is none.
    std::pair<const Member*, JsonPath> memberAt(const JsonPath& path) const;

private:
    /// As value() spells it.
    JsonPath pathOf(const Member& member) const;

    std::vector<Member> m_members;
    bool m_ignoresLetterCase = false;
};

} // namespace stepwatch
