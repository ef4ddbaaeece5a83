#pragma once

#include <QStringList>

namespace stepwatch {

/// Where the copy of a working folder is not simply its files. Names are relative to that folder.
struct CopyNotes {
    /// Files and folders that were left out.
    QStringList secrets;
    /// Files that had changed on the host alone, and stayed as they were there.
    QStringList kept;
    /// Where the host's own versions of replaced files went, as `host:/path`.
    QStringList setAside;

    bool operator==(const CopyNotes&) const = default;
};

/// A sentence for each list that is not empty.
QStringList describeCopy(const CopyNotes& notes);

} // namespace stepwatch
