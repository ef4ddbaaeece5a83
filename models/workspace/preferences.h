#pragma once

#include "models/base/result.h"

#include <QStringList>

#include <functional>

namespace stepwatch {

/// What holds for every workspace.
struct Preferences {
    static constexpr qsizetype kMostRecent = 10;

    /// `light` or `dark`. Anything else follows the desktop.
    QString theme;
    /// Such as `de` or `zh_CN`. Empty for the system's.
    QString language;
    bool reopensFolders = true;
    /// Folders, workspaces and configs, the latest first.
    QStringList recent;

    void noteOpened(const QString& path);
    bool operator==(const Preferences&) const = default;
};

using PreferencesEdit = std::function<void(Preferences&)>;

QString preferencesFile();
/// The defaults if there is no file. Both block, and their errors name the file.
Result<Preferences> loadPreferences();
/// Edits what is in the file now, so that the changes of other windows and unknown keys are kept. A damaged
/// file is moved aside, and a newer release's is left as it is.
Result<Preferences> changePreferences(const PreferencesEdit& edit);

} // namespace stepwatch
