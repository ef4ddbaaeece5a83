#include "widgets/hosts/login_dialog.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace stepwatch {

LoginDialog::Kind LoginDialog::kindOf(const QString& question, const QString& hint) {
    return hint == u"none"                 ? Kind::Notice
           : hint == u"confirm"            ? Kind::Permission
           : question.contains(u"(yes/no") ? Kind::HostKey
                                           : Kind::Secret;
}

LoginDialog::LoginDialog(const QString& host, const QString& question, Kind kind, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Log in to %1").arg(host));
    auto* column = new QVBoxLayout(this);
    column->setSpacing(theme::kGap);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(headingLabel(kind == Kind::HostKey ? tr("Is this the right machine?") : windowTitle()));
    // The buttons take the place of ssh's last line, which says what to type.
    QLabel* text = plainLabel(kind == Kind::HostKey && question.trimmed().contains(u'\n')
                                  ? question.trimmed().section(u'\n', 0, -2)
                                  : question.trimmed());
    text->setWordWrap(true);
    text->setMinimumWidth(fontMetrics().averageCharWidth() * (kind == Kind::HostKey ? 96 : 56));
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column->addWidget(text);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    if (kind == Kind::Secret) {
        m_secret = new QLineEdit;
        m_secret->setEchoMode(QLineEdit::Password);
        m_secret->setAccessibleName(question);
        column->addWidget(m_secret);
        column->addWidget(mutedLabel(tr("It goes to ssh, and is not stored.")));
        buttons->addButton(tr("&Log in"), QDialogButtonBox::AcceptRole)->setDefault(true);
    } else if (kind != Kind::Notice) {
        if (kind == Kind::HostKey) {
            column->addWidget(mutedLabel(tr("Compare the fingerprint with the one from its administrator.")));
        }
        buttons->addButton(kind == Kind::HostKey ? tr("&Trust and connect") : tr("&Allow"),
                           QDialogButtonBox::AcceptRole);
        // An Enter that was meant for another window must not trust a stranger.
        buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    }
    column->addWidget(buttons);
    (m_secret != nullptr ? static_cast<QWidget*>(m_secret) : buttons->button(QDialogButtonBox::Cancel))
        ->setFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString LoginDialog::answer() const {
    return m_secret != nullptr ? m_secret->text() : QStringLiteral("yes");
}

} // namespace stepwatch
