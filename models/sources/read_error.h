#pragma once

#include "models/base/tr.h"

namespace stepwatch {

/// The same sentence for every source.
inline QString cannotRead(const QString& path, const QString& cause) {
    return Tr::tr("Cannot read %1: %2").arg(path, cause);
}

inline QString cannotRead(const QString& path, int error) {
    return cannotRead(path, qt_error_string(error));
}

} // namespace stepwatch
