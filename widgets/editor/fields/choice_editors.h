#pragma once

#include "models/config/field.h"
#include "widgets/editor/fields/value_editor.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;

/// The inputs of these get the field's key as their object name.
namespace stepwatch {

class SteadyComboBox;

/// Half ticked for a value that is neither true nor false, such as `${vars.fast}`.
class SwitchEditor : public ValueEditor {
public:
    explicit SwitchEditor(const Field& field, QWidget* parent = nullptr);

protected:
    void display() override;

private:
    Json spelling(bool isOn) const;

    Field m_field;
    QCheckBox* m_box;
    /// What was set. Switching back gives it again, and switching away takes after it.
    Json m_original;
};

class ChoiceEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit ChoiceEditor(const Field& field, QWidget* parent = nullptr);

    /// The value stays.
    void setChoices(const QStringList& choices);

protected:
    void display() override;

private:
    Field m_field;
    QComboBox* m_box;
    /// Behind each item. A value that is none of the choices gets an item of its own.
    std::vector<Json> m_values;
};

/// A button for each choice, with the object name `<key>.<choice>`.
class RadioEditor : public ValueEditor {
public:
    RadioEditor(const Field& field, const QStringList& labels, QWidget* parent = nullptr);

protected:
    void display() override;

private:
    Field m_field;
    QButtonGroup* m_buttons;
};

/// Any text, with a list to pick from. Empty means absent.
class SuggestingEditor : public ValueEditor {
public:
    explicit SuggestingEditor(const Field& field, QWidget* parent = nullptr);

    void setSuggestions(const QStringList& suggestions);
    SteadyComboBox* box() const { return m_box; }

protected:
    void display() override;

private:
    SteadyComboBox* m_box;
};

/// A check box for each choice, with the object name `<key>.<choice>`.
class ChoiceListEditor : public ValueEditor {
public:
    explicit ChoiceListEditor(const Field& field, QWidget* parent = nullptr);

    /// Shown half ticked while the value is absent, and taken over by the first click.
    void setInherited(const QStringList& choices);

protected:
    void display() override;

private:
    void toggle(const QString& choice);

    std::vector<std::pair<QString, QCheckBox*>> m_boxes;
    QStringList m_inherited;
};

} // namespace stepwatch
