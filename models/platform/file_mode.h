#pragma once

#include "models/base/result.h"

namespace stepwatch {

/// Bits of a file's mode, as chmod numbers them. To run a folder is to enter it.
namespace permissions {

inline constexpr unsigned kOwnerRuns = 0100;
inline constexpr unsigned kGroup = 0070;
inline constexpr unsigned kGroupRuns = 0010;
inline constexpr unsigned kOthers = 0007;
inline constexpr unsigned kOthersRead = 0004;
inline constexpr unsigned kOthersWrite = 0002;
inline constexpr unsigned kOthersRun = 0001;
inline constexpr unsigned kNonOwners = kGroup | kOthers;
inline constexpr unsigned kNonOwnersRead = 0044;

} // namespace permissions

struct FileMode {
    bool isFolder = false;
    /// The nine bits for the owner, the group and the others.
    unsigned permissions = 0;
};

/// Of a link itself, which QFileInfo would follow. Fails with NotFound if nothing has that path. Blocks.
Result<FileMode> readFileMode(const QString& path);

} // namespace stepwatch
