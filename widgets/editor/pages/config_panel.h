#pragma once

#include "widgets/editor/pages/config_page.h"

class QCheckBox;

namespace stepwatch {

/// A config's page under a row of tools. Inside a run, the config can be switched off, and is then absent.
class ConfigPanel : public ObjectEditor {
    Q_OBJECT

public:
    /// `switchLabel` is empty for a config that is a file of its own. `lead` then starts the row, if given.
    ConfigPanel(ConfigPage* page, const QString& switchLabel, QWidget* lead = nullptr);

    ConfigPage* page() const { return m_page; }
    void importFrom(const QString& path);
    /// Of a file that is there, only the values change, so its comments stay.
    void exportTo(const QString& path);

protected:
    void display() override;

private:
    QWidget* createFileButton();

    ConfigPage* m_page;
    QCheckBox* m_switch = nullptr;
    /// What the page shows. It outlasts switching off.
    Json m_config;
};

} // namespace stepwatch
