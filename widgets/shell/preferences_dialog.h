#pragma once

#include "models/workspace/preferences.h"

#include <QDialog>

namespace stepwatch {

/// Each change takes effect as it is made.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(const Preferences& preferences, QWidget* parent);

signals:
    void edited(const stepwatch::PreferencesEdit& edit);
    void rulesRequested();
};

} // namespace stepwatch
