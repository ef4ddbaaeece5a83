#include "app/window/preferences_keeper.h"

#include "models/base/background.h"
#include "widgets/shell/desktop_scheme.h"

#include <QGuiApplication>

namespace stepwatch {

PreferencesKeeper::PreferencesKeeper(QObject* parent) : QObject(parent) {}

PreferencesKeeper::~PreferencesKeeper() {
    m_isSaving = false;
    saveWaiting();
}

void PreferencesKeeper::start(const Result<Preferences>& loaded, const QString& theme) {
    m_preferences = loaded.value_or(Preferences());
    m_problem = loaded ? QString() : tr("Your preferences are not in force. %1").arg(loaded.error().message);
    m_givenTheme = theme;
    m_desktop = new DesktopScheme(this);
    connect(m_desktop, &DesktopScheme::changed, this, &PreferencesKeeper::applyTheme);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &PreferencesKeeper::reload);
    applyTheme();
    emit changed();
}

Preferences PreferencesKeeper::preferences() const {
    Preferences inForce = m_preferences;
    inForce.theme = m_givenTheme.isEmpty() ? inForce.theme : m_givenTheme;
    return inForce;
}

void PreferencesKeeper::reload() {
    if (m_isSaving || !m_problem.isEmpty()) {
        return;
    }
    runInBackground(this, loadPreferences, [this, before = m_preferences](const Result<Preferences>& loaded) {
        if (loaded && *loaded != before && m_preferences == before) {
            m_preferences = *loaded;
            applyTheme();
            emit changed();
        }
    });
}

void PreferencesKeeper::change(const PreferencesEdit& edit) {
    if (m_desktop == nullptr) {
        return;
    }
    Preferences inForce = preferences();
    edit(inForce);
    m_givenTheme = inForce.theme == m_givenTheme ? m_givenTheme : QString();
    edit(m_preferences);
    applyTheme();
    m_waiting.push_back(edit);
    saveWaiting();
    emit changed();
}

void PreferencesKeeper::noteOpened(const QString& path) {
    // Not reason enough to replace a file that the user may yet mend.
    if (m_problem.isEmpty() && m_preferences.recent.value(0) != path) {
        change([path](Preferences& preferences) { preferences.noteOpened(path); });
    }
}

void PreferencesKeeper::saveWaiting() {
    if (m_waiting.empty() || std::exchange(m_isSaving, true)) { // one at a time keeps them in order
        return;
    }
    const auto save = [edits = std::exchange(m_waiting, {})] {
        return changePreferences([&edits](Preferences& preferences) {
            for (const PreferencesEdit& edit : edits) {
                edit(preferences);
            }
        });
    };
    runInBackground(this, save, [this](const Result<Preferences>& saved) {
        m_isSaving = false;
        m_problem = saved ? QString()
                          : tr("Your preferences hold only until you quit. %1").arg(saved.error().message);
        saveWaiting();
        emit changed();
    });
}

void PreferencesKeeper::applyTheme() {
    const theme::Scheme chosen = theme::schemeNamed(preferences().theme);
    theme::apply(chosen == theme::Scheme::System ? m_desktop->scheme() : chosen);
}

} // namespace stepwatch
