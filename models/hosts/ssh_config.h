#pragma once

#include <QStringList>

namespace stepwatch {

/// The file that STEPWATCH_SSH_CONFIG names for `ssh -F`. Usually empty.
QString sshConfigOverride();

/// The names in the `Host` lines of the user's SSH config and of the files that it includes, without
/// patterns. Blocks.
QStringList configuredHosts();

} // namespace stepwatch
