#pragma once

#include <QString>

namespace stepwatch {

/// Turns a path as the user typed it into the text of a clean Location: `/path`, `host:/path`, `host:~/path`
/// or `scheme://host/path`. It touches the disk only to see whether what looks like a host is the name of a
/// file here.
QString absolutePath(const QString& typed);

/// For a file that must lie on this machine: `file:///a` becomes `/a`, and any other text stays as it was
/// typed.
QString withoutFileScheme(const QString& typed);

} // namespace stepwatch
