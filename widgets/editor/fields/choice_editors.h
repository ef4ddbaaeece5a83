#pragma once

#include "models/config/field.h"
#include "widgets/editor/fields/value_editor.h"

class QCheckBox;
class QComboBox;

/// The inputs of these get the field's key as their object name.
namespace stepwatch {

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

protected:
    void display() override;

private:
    Field m_field;
    QComboBox* m_box;
    /// Behind each item. A value that is none of the choices gets an item of its own.
    std::vector<Json> m_values;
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
