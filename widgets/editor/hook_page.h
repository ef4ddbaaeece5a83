#pragma once

#include "models/config/framework.h"
#include "widgets/editor/value_editor.h"

class QCheckBox;
class QLabel;

namespace stepwatch {

class CollectionsEditor;
class Form;
class LineEditor;

/// A hook config, which is absent while the hook is off, beside a preview of what it saves.
class HookPage : public ValueEditor {
    Q_OBJECT

public:
    explicit HookPage(QWidget* parent = nullptr);

    void setFramework(const Framework& framework);

    Problems showProblems(const Problems& problems) override;
    QString nameOf(const JsonPath& path) const override;

protected:
    void display() override;

private:
    QWidget* createPreview();
    void collect();
    void refresh();
    QString previewMarkup() const;

    Framework m_framework = Framework::named({});
    QCheckBox* m_switch;
    Form* m_form;
    LineEditor* m_interval;
    CollectionsEditor* m_collections;
    ValueEditor* m_keepWhole;
    QLabel* m_preview;
};

} // namespace stepwatch
