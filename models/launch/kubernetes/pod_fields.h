#pragma once

#include "models/hosts/kubernetes/volume.h"
#include "models/launch/node_fields.h"

namespace stepwatch::kubernetes {

extern const Field kContext;
extern const Field kNamespace;
extern const Field kImage;
extern const Field kClaim;
extern const Field kMounts;
extern const Field kSecrets;
extern const Field kPullSecrets;
extern const Field kServiceAccount;
extern const Field kUser;
extern const Field kNodeSelector;
extern const Field kTolerations;
extern const Field kLabels;
extern const Field kReaderImage;

/// Its context and its namespace may be empty.
Volume volumeOf(const Target& target);

/// A value of `mounts`, such as `claim:datasets/imagenet:ro`.
struct Mount {
    /// The member of a volume that says where it comes from, and that member's content.
    QString kind;
    Json source;
    QString subPath;
    bool isReadOnly = false;

    static std::optional<Mount> parse(const QString& text);
};

/// From the notation of `kubectl taint`: `key`, `key:Effect` or `key=value:Effect`. Absent for any other
/// text.
Json tolerationOf(const QString& text);

/// Paths start at the target.
Problems checkPodTarget(const Target& target);

} // namespace stepwatch::kubernetes
