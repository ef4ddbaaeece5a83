#pragma once

#include <QCoreApplication>

namespace stepwatch {

/// The same sentence for every source.
inline QString cannotRead(const QString& path, const QString& cause) {
    return QCoreApplication::translate("LocalSource", "Cannot read %1: %2").arg(path, cause);
}

inline QString cannotRead(const QString& path, int error) {
    return cannotRead(path, qt_error_string(error));
}

} // namespace stepwatch
