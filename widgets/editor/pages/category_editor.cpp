#include "widgets/editor/pages/category_editor.h"

#include "models/config/profiler/python_literal.h"
#include "widgets/common/theme.h"
#include "widgets/editor/fields/embedded_editor.h"
#include "widgets/editor/fields/form.h"
#include "widgets/editor/fields/line_editors.h"
#include "widgets/editor/fields/problem_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QRadioButton>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace profiler_fields;

ConfigSyntax pythonDictSyntax() {
    return {ConfigSyntax::Language::Json,
            [](const QString& text) {
                return parsePythonLiteral(text).map_error(
                    [](const Error& error) { return SyntaxError{error.message, 0}; });
            },
            updatePythonDict};
}

} // namespace

CategoryEditor::CategoryEditor(const Category& category, QWidget* parent)
    : ObjectEditor(parent), m_category(category), m_switch(new QCheckBox(category.field.labelText())),
      m_bySteps(new QRadioButton(tr("By steps"))), m_byTime(new QRadioButton(tr("By time"))),
      m_form(new Form(19)), m_dict(new EmbeddedEditor(m_form, pythonDictSyntax(), true)),
      m_lastValue(uR"({"StartStep": 5, "NumSteps": 3})"_s),
      m_lastWindow(Json::object({{kNumSteps.key, Json::integer(3)}, {kDuration.key, Json::integer(60)}})) {
    setObjectName(category.name);
    setAccessibleName(category.field.labelText());
    m_switch->setObjectName(category.field.key);
    QFont bold = font();
    bold.setBold(true);
    m_switch->setFont(bold);
    m_bySteps->setObjectName("bySteps");
    m_byTime->setObjectName("byTime");
    m_bySteps->setChecked(true);
    m_form->ignoreLetterCase();
    for (const Field& field : category.members()) {
        if (field.key == kStartTime.key) {
            m_form->addField(field, new SpeltEditor(field, {formatStartTime, parseStartTime}));
        } else {
            m_form->addField(field);
        }
    }

    auto* top = new QHBoxLayout;
    const int indent = fontMetrics().averageCharWidth() * 3;
    m_switch->setMinimumWidth(fontMetrics().averageCharWidth() * 22);
    for (QWidget* control : std::initializer_list<QWidget*>{m_switch, m_bySteps, m_byTime}) {
        top->addWidget(control);
    }
    top->addStretch();
    top->setSpacing(theme::kGap);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(theme::kSmallGap);
    column->addLayout(top);

    ProblemView* view = createProblemView();
    view->setNote(category.field.helpText());
    bind({m_dict, {}, {}, view});
    auto* details = new QVBoxLayout;
    details->setContentsMargins(indent, 0, 0, 0);
    details->addWidget(view);
    details->addWidget(m_dict);
    column->addLayout(details);
    connect(m_switch, &QCheckBox::clicked, this, [this](bool isOn) { enter(isOn ? m_lastValue : Json()); });
    connect(m_bySteps, &QRadioButton::clicked, this, [this] { switchWindow(false); });
    connect(m_byTime, &QRadioButton::clicked, this, [this] { switchWindow(true); });
}

void CategoryEditor::reveal(const JsonPath& path) {
    path.isEmpty() || value().isAbsent() ? m_switch->setFocus() : ObjectEditor::reveal(path);
}

void CategoryEditor::display() {
    ObjectEditor::display();
    const bool isOn = !value().isAbsent();
    m_lastValue = isOn ? value() : m_lastValue;
    m_switch->setChecked(isOn);
    for (QWidget* part : std::initializer_list<QWidget*>{m_bySteps, m_byTime, m_dict}) {
        part->setVisible(isOn && m_form->isEnabledTo(m_dict));
    }
    const auto has = [this](const Field& field) {
        return !memberInAnyCase(m_form->value(), field).isAbsent();
    };
    if (const bool hasTime = has(kStartTime) || has(kDuration);
        hasTime != (has(kStartStep) || has(kNumSteps))) {
        (hasTime ? m_byTime : m_bySteps)->setChecked(true);
    }
    showRelevantFields();
}

void CategoryEditor::switchWindow(bool isByTime) {
    Json dict = m_form->value();
    const Fields steps{kStartStep, kNumSteps};
    const Fields time{kStartTime, kDuration};
    const Fields& leaving = isByTime ? steps : time;
    const Fields& coming = isByTime ? time : steps;
    const auto isSet = [&dict](const Field& field) { return !memberInAnyCase(dict, field).isAbsent(); };
    for (const Field& field : std::ranges::any_of(leaving, isSet) ? leaving : Fields()) {
        m_lastWindow.set(field.key, memberInAnyCase(dict, field));
        setInAnyCase(dict, field, {});
    }
    for (const Field& field : std::ranges::any_of(coming, isSet) ? Fields() : coming) {
        setInAnyCase(dict, field, m_lastWindow[field.key]);
    }
    m_form->enter(dict);
    showRelevantFields();
}

void CategoryEditor::showRelevantFields() {
    for (const Field& field : {kStartStep, kNumSteps, kStartTime, kDuration}) {
        m_form->setFieldRelevant(field, m_byTime->isChecked() == (field.type == Field::Type::Number));
    }
    if (&m_category == &kPython) {
        m_form->setFieldRelevant(kTimer, memberInAnyCase(m_form->value(), kProfilerName).text().toLower() !=
                                             kProfilerName.choices.last());
    }
}

} // namespace stepwatch
