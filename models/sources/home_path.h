#pragma once

#include <QString>

namespace stepwatch {

/// `~` or `~/…`, without a host. `~name` is an ordinary name.
inline bool startsAtHome(QStringView path) {
    return path == u"~" || path.startsWith(u"~/");
}

/// With `home` in place of such a `~`. Any other path stays.
inline QString withHomeAs(const QString& path, const QString& home) {
    return startsAtHome(path) ? home + path.sliced(1) : path;
}

} // namespace stepwatch
