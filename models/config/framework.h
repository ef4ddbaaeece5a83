#pragma once

#include <QStringList>

namespace stepwatch {

/// What smdebug's hook knows about a training framework.
struct Framework {
    QString name;
    /// Collections that need no pattern.
    QStringList builtIn;
    /// Collections that are saved without being listed.
    QStringList alwaysOn;
    qint64 saveInterval = 500;

    /// The first is the default.
    static QStringList names();
    /// The default for an unknown name.
    static const Framework& named(const QString& name);
};

} // namespace stepwatch
