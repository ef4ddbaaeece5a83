#pragma once

#include <QDialog>

class QLineEdit;

namespace stepwatch {

/// One question of ssh: a password, a passphrase, a one-time code, or whether to trust a new host key.
class LoginDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind {
        Secret,
        HostKey,
        Permission, ///< for the use of a key
        Notice,     ///< such as to touch a security key; ssh closes it
    };

    /// `hint` is ssh's SSH_ASKPASS_PROMPT.
    static Kind kindOf(const QString& question, const QString& hint);

    LoginDialog(const QString& host, const QString& question, Kind kind, QWidget* parent = nullptr);

    /// What ssh expects once the dialog is accepted.
    QString answer() const;

private:
    QLineEdit* m_secret = nullptr;
};

} // namespace stepwatch
