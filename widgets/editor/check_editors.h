#pragma once

#include "models/config/field.h"
#include "widgets/editor/value_editor.h"

class QCheckBox;

namespace stepwatch {

/// A switch that is off by default, and so absent unless ticked.
class SwitchEditor : public ValueEditor {
public:
    SwitchEditor(const Field& field, const QString& name, QWidget* parent = nullptr);

protected:
    void display() override;

private:
    QCheckBox* m_box;
};

/// A check box for each choice, with the object name `<name>.<choice>`.
class ChoiceListEditor : public ValueEditor {
public:
    ChoiceListEditor(const Field& field, const QString& name, QWidget* parent = nullptr);

protected:
    void display() override;

private:
    void collect();

    std::vector<std::pair<QString, QCheckBox*>> m_boxes;
};

} // namespace stepwatch
