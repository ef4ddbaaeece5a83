#include "widgets/editor/fields/choice_editors.h"

#include "models/config/table.h"
#include "models/text/json_text.h"
#include "widgets/common/theme.h"
#include "widgets/editor/fields/arrow_key_grid.h"
#include "widgets/editor/fields/steady_combo_box.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRadioButton>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

void placeAlone(QWidget* input, QWidget* editor) {
    auto* row = new QHBoxLayout(editor);
    row->setContentsMargins({});
    row->addWidget(input);
    row->addStretch();
    editor->setFocusProxy(input);
}

} // namespace

SwitchEditor::SwitchEditor(const Field& field, QWidget* parent)
    : ValueEditor(parent), m_field(field), m_box(new QCheckBox(this)) {
    m_box->setObjectName(field.key);
    m_box->setAccessibleDescription(field.helpText());
    m_box->setMinimumWidth(1);
    placeAlone(m_box, this);
    connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) {
        m_box->setTristate(false);
        m_box->setText(m_field.labelText());
        commit(spelling(isOn));
    });
}

Json SwitchEditor::spelling(bool isOn) const {
    const bool isUnset = m_original.isAbsent() || m_original.isNull();
    if (isUnset && isOn == (m_field.fallback == "true"_L1)) {
        return m_original;
    }
    if (!isUnset && m_field.type == Field::Type::Flag && toFlag(m_original) && !m_original.isBoolean()) {
        const bool isCapitalised = m_original.text().front().isUpper();
        return m_original.isNumber() ? Json::integer(isOn ? 1 : 0)
               : isCapitalised       ? Json(isOn ? u"True"_s : u"False"_s)
                                     : Json(Json::boolean(isOn).text());
    }
    return m_field.isQuoted ? Json(Json::boolean(isOn).text()) : Json::boolean(isOn);
}

void SwitchEditor::display() {
    m_original = value();
    const std::optional<bool> isOn =
        value().isAbsent() || value().isNull() ? m_field.fallback == "true"_L1 : toFlag(value());
    m_box->setCheckState(!isOn ? Qt::PartiallyChecked : *isOn ? Qt::Checked : Qt::Unchecked);
    m_box->setTristate(!isOn);
    m_box->setText(isOn ? m_field.labelText()
                        : u"%1: %2"_s.arg(m_field.labelText(), excerpt(value()).replace(u'&', u"&&"_s)));
}

ChoiceEditor::ChoiceEditor(const Field& field, QWidget* parent)
    : ValueEditor(parent), m_field(field), m_box(new SteadyComboBox(this)) {
    m_box->setObjectName(field.key);
    m_box->setAccessibleName(field.labelText());
    m_box->setAccessibleDescription(field.helpText());
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_box->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 22);
    placeAlone(m_box, this);
    connect(m_box, &QComboBox::currentIndexChanged, this,
            [this](int index) { commit(index < 0 ? Json() : m_values[index]); });
}

void ChoiceEditor::setChoices(const QStringList& choices) {
    m_field.choices = choices;
    const QSignalBlocker unchanged(m_box);
    display();
}

void ChoiceEditor::display() {
    m_values = {Json()};
    QStringList texts{tr("%1 (default)").arg(m_field.placeholderText())};
    for (const QString& choice : std::as_const(m_field.choices)) {
        m_values.emplace_back(choice);
        texts << choice;
    }
    const auto index = static_cast<int>(std::ranges::find(m_values, value()) - m_values.begin());
    if (index == texts.size()) {
        m_values.push_back(value());
        texts << (value().text().isEmpty() ? excerpt(value()) : value().text().left(60));
    }
    m_box->clear();
    m_box->addItems(texts);
    m_box->setCurrentIndex(index);
}

RadioEditor::RadioEditor(const Field& field, const QStringList& labels, QWidget* parent)
    : ValueEditor(parent), m_field(field), m_buttons(new QButtonGroup(this)) {
    setAccessibleName(field.labelText());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, theme::kSmallGap, 0, 0);
    row->setSpacing(theme::kLargeGap);
    for (int index = 0; index < field.choices.size(); ++index) {
        auto* button = new QRadioButton(labels[index]);
        button->setObjectName(field.key + u'.' + field.choices[index]);
        m_buttons->addButton(button, index);
        row->addWidget(button);
    }
    row->addStretch();
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int index) { enter(m_field.choices[index]); });
}

void RadioEditor::display() {
    const auto chosen = m_field.choices.indexOf(value().isAbsent() ? m_field.fallback : value().text());
    m_buttons->setExclusive(false); // so that a value that is no choice ticks none
    for (QAbstractButton* button : m_buttons->buttons()) {
        button->setChecked(m_buttons->id(button) == chosen);
    }
    m_buttons->setExclusive(true);
    setFocusProxy(m_buttons->button(static_cast<int>(std::max<qsizetype>(chosen, 0))));
}

SuggestingEditor::SuggestingEditor(const Field& field, QWidget* parent)
    : ValueEditor(parent), m_box(new SteadyComboBox(this)) {
    m_box->setEditable(true);
    m_box->setInsertPolicy(QComboBox::NoInsert);
    m_box->setCompleter(nullptr); // it would turn gpu1 into gpu10
    m_box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_box->setObjectName(field.key);
    m_box->setAccessibleName(field.labelText());
    m_box->setAccessibleDescription(field.helpText());
    m_box->lineEdit()->setObjectName(field.key);
    m_box->lineEdit()->setAccessibleName(field.labelText());
    m_box->lineEdit()->setPlaceholderText(field.placeholderText());
    setFocusProxy(m_box);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme::kGap);
    row->addWidget(m_box, 1);
    connect(m_box, &QComboBox::editTextChanged, this,
            [this](const QString& text) { commit(text.trimmed().isEmpty() ? Json() : Json(text)); });
}

void SuggestingEditor::setSuggestions(const QStringList& suggestions) {
    const QSignalBlocker unchanged(m_box);
    const QString typed = m_box->currentText();
    m_box->clear();
    m_box->addItems(suggestions);
    m_box->setCurrentIndex(static_cast<int>(suggestions.indexOf(typed)));
    m_box->setEditText(typed);
}

void SuggestingEditor::display() {
    m_box->setEditText(textCells().format(value()));
}

ChoiceListEditor::ChoiceListEditor(const Field& field, QWidget* parent) : ValueEditor(parent) {
    constexpr int kRows = 5;
    setAccessibleName(field.labelText());
    const auto half = static_cast<int>(field.choices.size() + 1) / 2;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(theme::kLargeGap);
    grid->setVerticalSpacing(0);
    for (int i = 0; i < field.choices.size(); ++i) {
        const QString& choice = field.choices[i];
        auto* box = new QCheckBox(choice, this);
        box->setObjectName(field.key + u'.' + choice);
        // The second half mirrors the first, so each choice has its twin in the same row.
        grid->addWidget(box, i % half % kRows, i % half / kRows + i / half * ((half + kRows - 1) / kRows));
        m_boxes.emplace_back(choice, box);
        connect(box, &QCheckBox::clicked, this, [this, choice] { toggle(choice); });
    }
    grid->setColumnStretch(grid->columnCount(), 1);
    setFocusProxy(m_boxes.front().second);
    ArrowKeyGrid::install(*grid);
}

void ChoiceListEditor::setInherited(const QStringList& choices) {
    m_inherited = choices;
    display();
}

void ChoiceListEditor::display() {
    const QStringList chosen = commaItems(value());
    for (const auto& [choice, box] : m_boxes) {
        const bool isInherited = value().isAbsent() && m_inherited.contains(choice);
        box->setCheckState(isInherited               ? Qt::PartiallyChecked
                           : chosen.contains(choice) ? Qt::Checked
                                                     : Qt::Unchecked);
        box->setTristate(isInherited);
    }
}

void ChoiceListEditor::toggle(const QString& choice) {
    // The others keep their order and their spaces, and so do any that are not among the choices.
    QStringList items = value().isAbsent() ? m_inherited : value().text().split(u',', Qt::SkipEmptyParts);
    if (items.removeIf([&choice](const QString& item) { return item.trimmed() == choice; }) == 0) {
        items << choice;
    }
    enter(items.isEmpty() && m_inherited.isEmpty() ? Json() : Json(items.join(u',')));
}

} // namespace stepwatch
