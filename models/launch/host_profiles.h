#pragma once

#include "models/base/result.h"

#include <QStringList>

namespace stepwatch {

/// What the user has said about a host. This machine has one too, under the empty name.
struct HostProfile {
    /// Empty for the usual place.
    QString runsFolder;
    /// Lines for bash that run before each job, such as `module load cuda`.
    QString setup;
    /// A file on this machine, attached to runs that have no machine config of their own.
    QString machineConfig;
    /// How the other hosts of a run reach it. Empty for the address that ssh came in on.
    QString address;

    bool operator==(const HostProfile&) const = default;
};

/// These block. A host without a profile has an empty one.
Result<HostProfile> loadHostProfile(const QString& host);
Result<> saveHostProfile(const QString& host, const HostProfile& profile);
/// Those in the user's SSH config, then the others that have a profile.
QStringList knownHosts();

/// `host`, or for the empty name “this machine”.
QString hostLabel(const QString& host);

} // namespace stepwatch
