#pragma once

#include "models/launch/host_profiles.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace stepwatch {

/// Edits and saves the profile of one host. It deletes itself when it closes.
class HostProfileDialog : public QDialog {
    Q_OBJECT

public:
    /// `host` is empty for this machine.
    explicit HostProfileDialog(const QString& host, QWidget* parent = nullptr);

private:
    HostProfile profile() const;
    void showProfile(const Result<HostProfile>& loaded);
    void showError(const QString& error);
    void save();

    QString m_host;
    QWidget* m_form;
    QLineEdit* m_runsFolder;
    QPlainTextEdit* m_setup;
    QLineEdit* m_machineConfig;
    QLineEdit* m_address;
    QLabel* m_error;
    QPushButton* m_save;
};

} // namespace stepwatch
