#include "widgets/editor/pages/config_panel.h"

#include "models/base/background.h"
#include "models/base/tr.h"
#include "models/config/editing/opened_config.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/pages/preset_menu.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace stepwatch {

ConfigPanel::ConfigPanel(ConfigPage* page, const QString& switchLabel, QWidget* lead)
    : m_page(page), m_config(page->kind().blankValue()) {
    setObjectName(page->kind().name);
    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(theme::kLargeGap, theme::kGap, theme::kGap, theme::kSmallGap);
    tools->setSpacing(theme::kGap);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    if (const char* reader = page->kind().reader) {
        QLabel* note = mutedLabel(Tr::tr(reader));
        note->setObjectName("reader");
        note->setWordWrap(true);
        note->setContentsMargins(theme::kLargeGap, theme::kGap, theme::kGap, 0);
        column->addWidget(note);
    }
    column->addLayout(tools);
    if (!switchLabel.isEmpty()) {
        lead = m_switch = new QCheckBox(switchLabel);
        m_switch->setObjectName("attached");
        m_switch->setMinimumWidth(fontMetrics().averageCharWidth() * 16);
        connect(m_switch, &QCheckBox::clicked, this, [this](bool isOn) { enter(isOn ? m_config : Json()); });
    }
    if (lead != nullptr) {
        tools->addWidget(lead);
    }
    tools->addStretch();
    page->addTools(tools);

    auto* presets = new QPushButton(tr("&Presets"));
    auto* menu = new PresetMenu(page->kind(), [this] { return m_config; }, presets);
    presets->setMenu(menu);
    connect(menu, &PresetMenu::chosen, this,
            [this](const Preset& preset) { enter(preset.appliedTo(m_config)); });
    connect(menu, &PresetMenu::announced, page, &ConfigPage::announced);
    tools->addWidget(presets);
    if (m_switch != nullptr) {
        tools->addWidget(createFileButton());
    }
    column->addWidget(page, 1);
    bind({page});
}

QWidget* ConfigPanel::createFileButton() {
    auto* button = new QPushButton(tr("File"));
    auto* menu = new QMenu(button);
    menu->addAction(tr("&Fill in from a file…"), this, [this] {
        chooseFileToOpen(this, tr("Fill in from a file"), {},
                         [this](const QString& path) { importFrom(path); });
    });
    menu->addAction(tr("&Write to a file…"), this, [this] {
        chooseFileToSave(this, tr("Write to a file"), m_page->kind().fileName,
                         [this](const QString& path) { exportTo(path); });
    });
    button->setMenu(menu);
    return button;
}

void ConfigPanel::importFrom(const QString& path) {
    runInBackground(
        this, [path, kind = &m_page->kind()] { return loadConfigValue(path, *kind); },
        [this, path](const Result<Json>& config) {
            if (config) {
                enter(*config);
            }
            emit m_page->announced(
                config.map([&path](const Json&) { return tr("Filled in from %1").arg(path); }));
        });
}

void ConfigPanel::exportTo(const QString& path) {
    runInBackground(
        this,
        [path, kind = &m_page->kind(), config = m_config] { return saveConfigValue(config, path, *kind); },
        [this, path](const Result<>& saved) {
            emit m_page->announced(saved.map([&path] { return tr("Wrote %1").arg(path); }));
        });
}

void ConfigPanel::display() {
    const bool isOn = m_switch == nullptr || (!value().isAbsent() && !value().isNull());
    m_config = isOn ? value() : m_config;
    m_page->setValue(m_config);
    m_page->setEnabled(isOn);
    if (m_switch != nullptr) {
        m_switch->setChecked(isOn);
    }
}

} // namespace stepwatch
