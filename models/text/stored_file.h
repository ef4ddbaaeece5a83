#pragma once

#include "models/base/result.h"
#include "models/text/json.h"

#include <QLockFile>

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
/// Reads a file whose `version` must be this one.
Result<Json> loadJsonOfVersion(const QString& path, int version);

/// Renames a damaged file, so that a new one does not destroy it. Returns `cause`, with the new name if that
/// has worked.
Error moveAside(const QString& path, const Error& cause);
/// Makes way for a new file in place of one that was refused for `cause`. It fails if that one has to stay.
Result<> makeWay(const QString& path, int version, const Error& cause);

/// Keeps other Stepwatches from writing the file between our reading and our writing. It creates the file's
/// folder, and waits only briefly: without the lock, a save is still atomic.
class WriteLock {
public:
    explicit WriteLock(const QString& path);

private:
    QLockFile m_file;
};

} // namespace stepwatch
