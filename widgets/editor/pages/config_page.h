#pragma once

#include "models/config/config_kind.h"
#include "widgets/editor/fields/value_editor.h"

class QHBoxLayout;
class QLabel;

namespace stepwatch {

class RunSet;

/// The form of one kind of config, above a preview of what the trainer will do with it.
class ConfigPage : public ObjectEditor {
    Q_OBJECT

public:
    explicit ConfigPage(const ConfigKind& kind, QWidget* parent = nullptr);

    const ConfigKind& kind() const { return m_kind; }
    void setOptions(const CheckOptions& options);
    Problems showProblems(const Problems& problems) override;
    /// For buttons of its own, above the form.
    virtual void addTools(QHBoxLayout* /*row*/) {}

signals:
    /// What came of something that the user asked for, such as "Copied".
    void announced(const stepwatch::Result<QString>& outcome);

protected:
    const CheckOptions& options() const { return m_options; }
    /// Without a `preview`, the kind's description serves as one.
    void setParts(QWidget* form, QWidget* preview = nullptr);
    void display() override;
    /// After a change of the value, the framework or isBroken().
    virtual void refresh();
    /// Whether the problems that were last shown have an error.
    bool isBroken() const { return m_isBroken; }

private:
    const ConfigKind& m_kind;
    CheckOptions m_options;
    bool m_isBroken = false;
    QLabel* m_description = nullptr;
};

} // namespace stepwatch
