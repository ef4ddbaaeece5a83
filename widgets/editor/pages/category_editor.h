#pragma once

#include "models/config/profiler/profiler_fields.h"
#include "widgets/editor/fields/value_editor.h"

class QCheckBox;
class QRadioButton;

namespace stepwatch {

class EmbeddedEditor;
class Form;

/// One kind of profiling: a switch, and the window and options that its string holds.
class CategoryEditor : public ObjectEditor {
    Q_OBJECT

public:
    explicit CategoryEditor(const profiler_fields::Category& category, QWidget* parent = nullptr);

    void reveal(const JsonPath& path) override;

protected:
    void display() override;

private:
    void switchWindow(bool isByTime);
    void showRelevantFields();

    const profiler_fields::Category& m_category;
    QCheckBox* m_switch;
    QRadioButton* m_bySteps;
    QRadioButton* m_byTime;
    Form* m_form;
    EmbeddedEditor* m_dict;
    /// Comes back when the switch is turned on again.
    Json m_lastValue;
    /// The same for the steps and the time, when the user goes back to either.
    Json m_lastWindow;
};

} // namespace stepwatch
