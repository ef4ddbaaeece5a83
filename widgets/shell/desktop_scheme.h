#pragma once

#include "widgets/common/theme.h"

#include <QObject>

class QDBusVariant;

namespace stepwatch {

/// Whether the desktop is light or dark, as its settings portal tells. Qt itself asks only from 6.5 on.
class DesktopScheme : public QObject {
    Q_OBJECT
    Q_MOC_INCLUDE(<QDBusVariant>)

public:
    explicit DesktopScheme(QObject* parent = nullptr);

    /// System until the portal has answered, and if it has no preference.
    theme::Scheme scheme() const { return m_scheme; }

signals:
    void changed();

private slots:
    void noteSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void setScheme(theme::Scheme scheme);

    theme::Scheme m_scheme = theme::Scheme::System;
};

} // namespace stepwatch
