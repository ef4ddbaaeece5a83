#pragma once

#include <QString>

namespace stepwatch {

/// A link to the file of this program, which still leads there after an upgrade has replaced it.
inline QString ownProgramLink() {
    return QStringLiteral("/proc/self/exe");
}

/// Whether Linux makes this file up at each read, to describe a process or the machine. Such a file has no
/// size and no time by which a change would show.
inline bool isProcPath(QStringView path) {
    return path.startsWith(u"/proc/");
}

} // namespace stepwatch
