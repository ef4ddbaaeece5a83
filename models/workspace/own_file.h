#pragma once

#include "models/base/result.h"

#include <QLockFile>

/// For the files that several windows write. These block.
namespace stepwatch {

/// Keeps other Stepwatches from writing the file between our reading and our writing. It creates the file's
/// folder, and waits only briefly: without the lock, a save is still atomic.
class WriteLock {
public:
    explicit WriteLock(const QString& path);

private:
    QLockFile m_file;
};

/// Renames a damaged file, so that a new one does not destroy it. Returns `cause`, with the new name if that
/// has worked.
Error moveAside(const QString& path, const Error& cause);

} // namespace stepwatch
