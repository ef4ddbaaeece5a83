#pragma once

#include "models/launch/kubernetes/pod_fields.h"

namespace stepwatch::kubernetes {

inline constexpr QLatin1StringView kRunRole("run");
/// Holds the digest of the launch's folder, which tells that from a copy.
inline constexpr QLatin1StringView kFolderLabel("stepwatch/folder");

/// `folder` stands for the whole launch, and ends in something random.
QString jobNameFor(const RunFile& file, const QString& folder, int attempt = 1);
/// One indexed Job for the whole launch. Each run has as many indices in a row as it has nodes, and the Job's
/// parallelism keeps a sweep to its limit.
Json jobFor(const RunFile& file, const QString& folder, const QString& name);
/// See reader_pod.h.
Json readerSpecFor(const RunFile& file);
/// Whether it has the image and the mounts of the job, so that the command can be looked for in it.
bool readerSeesAll(const RunFile& file);

} // namespace stepwatch::kubernetes
