#pragma once

#include "models/rules/rule_settings.h"

#include <QDialog>

#include <functional>

class QLabel;
class QPushButton;

namespace stepwatch {

class RulesEditor;

/// A form for each rule.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    /// The names of the runs that these settings would stop at once.
    using Victims = std::function<QStringList(const RuleSettings&)>;

    RulesDialog(const RuleSettings& settings, Victims victims, QWidget* parent = nullptr);

    RuleSettings settings() const;

private:
    void check();

    RulesEditor* m_editor;
    QLabel* m_status;
    QPushButton* m_save;
    Victims m_victims;
};

} // namespace stepwatch
