#include "widgets/editor/fields/form.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/fields/choice_editors.h"
#include "widgets/editor/fields/line_editors.h"
#include "widgets/editor/fields/problem_view.h"
#include "widgets/editor/fields/table_editor.h"

#include <QApplication>
#include <QGridLayout>
#include <QScrollArea>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Type = Field::Type;

/// In line with the text in a control.
constexpr int kLabelDrop = (theme::kGap + theme::kSmallGap) / 2;

int resetWidth() {
    return QFontMetrics(QApplication::font()).height() + theme::kGap;
}

bool isSwitch(const Field& field) {
    return field.type == Type::Boolean || field.type == Type::Flag;
}

ValueEditor* createEditor(const Field& field) {
    if (field.table != nullptr) {
        return new TableEditor(field);
    }
    if (isSwitch(field)) {
        return new SwitchEditor(field);
    }
    switch (field.type) {
    case Type::Words:
        return new WordsEditor(field);
    case Type::Folder:
        return new FolderEditor(field);
    case Type::Choice:
        return new ChoiceEditor(field);
    case Type::ChoiceList:
        return new ChoiceListEditor(field);
    default:
        return new LineEditor(field);
    }
}

Json unsetValue(const Field& field) {
    return field.keepsEmpty                                      ? Json(QString())
           : field.type == Type::Words && field.table == nullptr ? Json::strings({})
                                                                 : Json();
}

QToolButton* createResetButton(const Field& field) {
    auto* button = new QToolButton;
    button->setObjectName(field.key + u".reset"_s);
    button->setText(u"↺"_s);
    button->setToolTip(Form::tr("Reset to the default"));
    button->setAccessibleName(Form::tr("Reset %1").arg(field.labelText()));
    button->setAutoRaise(true);
    button->setFixedSize(resetWidth(), resetWidth());
    // A line is reset by emptying it, and a switch by switching it, so only these need a stop for Tab.
    button->setFocusPolicy(field.table != nullptr || field.type == Type::ChoiceList ? Qt::StrongFocus
                                                                                    : Qt::ClickFocus);
    QSizePolicy keepsPlace = button->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    button->setSizePolicy(keepsPlace);
    return button;
}

} // namespace

Form::Form(int labelWidth, QWidget* parent)
    : ObjectEditor(parent), m_grid(new QGridLayout(this)),
      m_labelWidth(labelWidth * fontMetrics().averageCharWidth()) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(theme::kGap);
    m_grid->setVerticalSpacing(theme::kGap);
    m_grid->setColumnMinimumWidth(0, m_labelWidth);
    m_grid->setColumnStretch(1, 1);
}

ValueEditor* Form::addField(const Field& field, const JsonPath& parentPath) {
    ValueEditor* editor = createEditor(field);
    addField(field, editor, parentPath);
    return editor;
}

void Form::addField(const Field& field, ValueEditor* editor, const JsonPath& parentPath) {
    // A check box carries its own label.
    QLabel* label = wrappingLabel(isSwitch(field) ? QString() : field.labelText());
    label->setFixedWidth(std::max(m_labelWidth, label->minimumSizeHint().width())); // its longest word
    label->setAlignment(Qt::AlignTop);
    label->setContentsMargins(0, field.type == Type::ChoiceList ? 1 : kLabelDrop, 0, 0);
    auto* cell = new QWidget;
    const Row& row =
        m_rows.emplace_back(Row{field, editor, createProblemView(), createResetButton(field), {label, cell}});
    auto* layout = new QGridLayout(cell);
    layout->setContentsMargins({});
    layout->setSpacing(theme::kSmallGap);
    layout->setColumnStretch(0, 1);
    layout->addWidget(editor, 0, 0);
    layout->addWidget(row.reset, 0, 1, Qt::AlignTop);
    layout->addWidget(row.view, 1, 0);
    const int gridRow = m_grid->rowCount();
    m_grid->addWidget(label, gridRow, 0);
    m_grid->addWidget(cell, gridRow, 1);
    row.view->setNote(field.helpText());
    row.view->setCaution(field.cautionText());
    for (QWidget* part : {static_cast<QWidget*>(label), static_cast<QWidget*>(editor)}) {
        part->setToolTip(plainToolTip(field.key));
    }
    bind({editor, parentPath + JsonPath{field.key}, isSwitch(field) ? field.key : field.labelText(),
          row.view});
    connect(row.reset, &QToolButton::clicked, editor, [editor, unset = unsetValue(field)] {
        editor->enter(unset);
        editor->reveal({});
    });
}

QLabel* Form::addHeading(const QString& title) {
    QLabel* heading = headingLabel(title);
    heading->setContentsMargins(0, m_grid->isEmpty() ? 0 : theme::kLargeGap, 0, 0);
    addWidget(heading, Span::Whole);
    return heading;
}

void Form::addEditor(const Member& member) {
    addWidget(member.editor, Span::Whole);
    bind(member);
}

void Form::addWidget(QWidget* widget, Span span) {
    const int column = span == Span::Whole ? 0 : 1;
    m_grid->addWidget(widget, m_grid->rowCount(), column, 1, 2 - column);
}

void Form::addLabelled(const QString& label, QWidget* widget, Qt::Alignment alignment) {
    const int row = m_grid->rowCount();
    QLabel* title = plainLabel(label);
    title->setContentsMargins(0, kLabelDrop, 0, 0);
    m_grid->addWidget(title, row, 0, Qt::AlignTop);
    auto* cell = new QHBoxLayout;
    cell->setContentsMargins(0, 0, resetWidth() + theme::kSmallGap, 0); // in line with the fields
    cell->addWidget(widget, 0, alignment);
    m_grid->addLayout(cell, row, 1);
    widget->setAccessibleName(label);
}

Form::Row& Form::rowOf(const Field& field) {
    return *std::ranges::find(m_rows, field.key, [](const Row& row) { return row.field.key; });
}

void Form::setFieldShown(const Field& field, bool isShown) {
    Row& row = rowOf(field);
    row.isShown = isShown;
    refresh(row);
}

void Form::setFieldRelevant(const Field& field, bool isRelevant) {
    Row& row = rowOf(field);
    row.isRelevant = isRelevant;
    refresh(row);
}

void Form::setNote(const Field& field, const QString& note) {
    rowOf(field).view->setNote(note.isEmpty() ? field.helpText() : note);
}

void Form::display() {
    ObjectEditor::display();
    std::ranges::for_each(m_rows, refresh);
}

void Form::refresh(const Row& row) {
    const Json& value = row.editor->value();
    const bool isSet = !value.isAbsent() && value != unsetValue(row.field);
    row.reset->setVisible(isSet);
    for (QWidget* part : row.parts) {
        part->setVisible((row.isShown && (row.isRelevant || isSet)) ||
                         row.editor->isAncestorOf(QApplication::focusWidget()));
    }
}

QWidget* scrollingColumn(const QWidgetList& parts, QPalette::ColorRole background) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    auto* content = new QWidget;
    area->setWidget(content);
    content->setBackgroundRole(background);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(theme::kLargeGap, theme::kGap, theme::kGap, theme::kGap);
    column->setSpacing(theme::kGap);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addStretch(1);
    return area;
}

} // namespace stepwatch
