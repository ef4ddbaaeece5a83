#pragma once

#include "models/hosts/kubernetes/volume.h"

/// A volume can be reached only from a pod. The *reader* is a small one that does nothing but hold it, for
/// the shells that `kubectl exec` starts. It ends a minute after the last of them, and the cluster then
/// removes it.
namespace stepwatch::kubernetes {

/// The spec of a pod with that image, and the volume at kMountPath.
Json basicPodSpec(const Volume& volume, const QString& image);

/// The spec that the last launch on this volume has left. For any other volume, that of a small Debian.
Json readerSpecOf(const Volume& volume);
/// Starts a reader with that spec unless one runs, connects to it, and remembers the spec. Blocks.
Result<> useReader(const Volume& volume, const Json& spec);

struct Reader {
    QString pod;
    /// It ran already, so it may be about to end.
    bool wasFound = false;
};

/// A running one, other than the pod `shunned`. Blocks, for as long as pulling the image takes.
Result<Reader> readerToConnect(const Volume& volume, const QString& shunned);

} // namespace stepwatch::kubernetes
