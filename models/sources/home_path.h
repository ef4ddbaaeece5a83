#pragma once

#include "models/base/location.h"

#include <QDir>

namespace stepwatch {

/// `~` or `~/…`, without a host. `~name` is an ordinary name.
inline bool startsAtHome(QStringView path) {
    return path == u"~" || path.startsWith(u"~/");
}

/// With `home` in place of such a `~`. Any other path stays.
inline QString withHomeAs(const QString& path, const QString& home) {
    return startsAtHome(path) ? home + path.sliced(1) : path;
}

/// The same for a location, whose path is then clean. It stays as it is while `home` is empty.
inline Location withHomeAs(const Location& location, const QString& home) {
    return startsAtHome(location.path()) && !home.isEmpty()
               ? location.withPath(QDir::cleanPath(withHomeAs(location.path(), home)))
               : location;
}

} // namespace stepwatch
