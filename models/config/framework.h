#pragma once

#include <QHash>
#include <QStringList>

namespace stepwatch {

/// What smdebug's hook knows about a training framework.
struct Framework {
    QString name;
    /// Collections that need no pattern.
    QStringList builtIn;
    /// Collections that are saved without being listed.
    QStringList alwaysOn;
    /// By collection. One that has none here is empty, or is filled by role rather than by name.
    QHash<QString, QString> patterns;
    qint64 saveInterval = 500;

    /// The first is the default.
    static QStringList names();
    /// The default for an unknown name.
    static const Framework& named(const QString& name);
};

} // namespace stepwatch
