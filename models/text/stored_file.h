#pragma once

#include "models/base/result.h"
#include "models/text/json.h"

/// The files that Stepwatch keeps for itself. These block, and their errors name the file.
namespace stepwatch {

/// Atomic, and creates the folders on the way.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// Fails if the `version` of `json`, which was read from `path`, is above ours.
Result<> refuseNewer(const Json& json, int version, const QString& path);
/// The same for whatever lies at `path`. A file that is missing or broken passes.
Result<> refuseNewerFile(const QString& path, int version);
/// As writeFile(), but leaves a file of a newer version as it is.
Result<> storeJson(const Json& json, int version, const QString& path);

} // namespace stepwatch
