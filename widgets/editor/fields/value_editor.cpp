#include "widgets/editor/fields/value_editor.h"

#include "widgets/editor/fields/problem_view.h"

#include <QScopedValueRollback>

#include <map>

using namespace Qt::StringLiterals;

namespace stepwatch {

void ValueEditor::setValue(const Json& value) {
    if (!m_wasDisplayed || value != m_value) {
        m_value = value;
        redisplay();
    }
}

void ValueEditor::enter(const Json& value) {
    setValue(value);
    emit edited();
}

Problems ValueEditor::inputProblems() const {
    return m_inputError.isEmpty() ? Problems() : Problems{Problem::error({}, m_inputError)};
}

void ValueEditor::discardInput() {
    if (!m_inputError.isEmpty()) {
        redisplay();
    }
}

void ValueEditor::redisplay() {
    const QScopedValueRollback displaying(m_isDisplaying, true);
    m_wasDisplayed = true;
    m_inputError.clear();
    display();
}

void ValueEditor::commit(Result<Json> input) {
    if (m_isDisplaying) {
        return;
    }
    m_inputError = errorMessage(input);
    if (input) {
        m_value = std::move(*input);
    }
    emit edited();
}

ProblemView* ValueEditor::createProblemView() {
    auto* view = new ProblemView(ProblemView::Style::BesideField, this);
    connect(view, &ProblemView::fixChosen, this, &ValueEditor::fixChosen);
    return view;
}

void ObjectEditor::bind(const Member& member) {
    m_members.push_back(member);
    connect(member.editor, &ValueEditor::fixChosen, this, &ValueEditor::fixChosen);
    connect(member.editor, &ValueEditor::edited, this, [this, member] {
        const JsonPath path = pathOf(member);
        const Json& entered = member.editor->value();
        Json object = value();
        if (entered != object.at(path)) {
            object.setAndPrune(
                path, entered == Json::object() && !member.mayBeEmpty && !path.isEmpty() ? Json() : entered);
        }
        enter(completeEdit(object));
    });
}

JsonPath ObjectEditor::pathOf(const Member& member) const {
    JsonPath path;
    for (const QString& key : member.path) {
        path << (m_ignoresLetterCase ? keyInAnyCase(value().at(path), key) : key);
    }
    return path;
}

void ObjectEditor::display() {
    for (const Member& member : m_members) {
        member.editor->setValue(value().at(pathOf(member)));
    }
}

Problems ObjectEditor::inputProblems() const {
    Problems problems;
    for (const Member& member : m_members) {
        problems += under(pathOf(member), member.editor->inputProblems());
    }
    return problems;
}

Problems ObjectEditor::showProblems(const Problems& problems) {
    Problems others = problems;
    std::map<ProblemView*, Problems> byView;
    for (const Member& member : m_members) {
        const JsonPath path = pathOf(member);
        Problems unplaced = member.editor->showProblems(takeWithin(path, others));
        for (Problem& problem : unplaced) {
            problem.path = path + problem.path;
        }
        if (member.view != nullptr) {
            byView[member.view] += unplaced;
        } else {
            others += unplaced;
        }
    }
    for (const auto& [view, own] : byView) {
        view->setProblems(own);
    }
    return others;
}

std::pair<const ObjectEditor::Member*, JsonPath> ObjectEditor::memberAt(const JsonPath& path) const {
    for (const Member& member : m_members) {
        const JsonPath own = pathOf(member);
        const JsonPath rest = path.mid(own.size());
        if (path.mid(0, own.size()) == own &&
            (!member.name.isEmpty() || !member.editor->nameOf(rest).isEmpty())) {
            return {&member, rest};
        }
    }
    return {};
}

QString ObjectEditor::nameOf(const JsonPath& path) const {
    const auto [member, rest] = memberAt(path);
    if (member == nullptr) {
        return {};
    }
    QStringList names{member->name, member->editor->nameOf(rest)};
    names.removeAll(QString());
    return names.join(u" › "_s);
}

void ObjectEditor::reveal(const JsonPath& path) {
    if (const auto [member, rest] = memberAt(path); member != nullptr) {
        member->editor->reveal(rest);
    } else if (!m_members.empty()) {
        m_members.front().editor->reveal({});
    }
}

} // namespace stepwatch
