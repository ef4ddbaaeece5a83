#pragma once

#include "models/workspace/preferences.h"

#include <QObject>

namespace stepwatch {

class DesktopScheme;

/// Holds the preferences and the recent items, keeps the theme in line with them, and saves their changes.
class PreferencesKeeper : public QObject {
    Q_OBJECT

public:
    explicit PreferencesKeeper(QObject* parent);
    ~PreferencesKeeper() override;

    /// Until then nothing is read, saved or applied. A `theme` from the command line holds until the user
    /// chooses one.
    void start(const Result<Preferences>& loaded, const QString& theme);
    Preferences preferences() const;
    void change(const PreferencesEdit& edit);
    void noteOpened(const QString& path);
    /// Why they are not read or not saved; empty if they are.
    const QString& problem() const { return m_problem; }

signals:
    void changed();

private:
    /// For what another window has changed.
    void reload();
    void saveWaiting();
    void applyTheme();

    Preferences m_preferences;
    QString m_givenTheme;
    DesktopScheme* m_desktop = nullptr;
    std::vector<PreferencesEdit> m_waiting;
    bool m_isSaving = false;
    QString m_problem;
};

} // namespace stepwatch
