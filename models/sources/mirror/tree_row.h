#pragma once

#include "models/base/location.h"
#include "models/sources/source.h"

namespace stepwatch {

/// What a scan found of one file or folder.
struct TreeRow {
    QString path;
    Entry entry;
    /// Why the folder cannot be listed, if it cannot.
    std::optional<Error> listingError;

    bool operator==(const TreeRow&) const = default;
};

/// A row as one line of text, which is how the cache stores it: type, size, time in seconds, device, inode
/// and the path without its host. The type is `f` for a file, `d` for a folder and `l` for a link that leads
/// nowhere. Before it stands `L` for the target of a link, or `U` for a folder that may not be listed. A
/// newline in the path becomes the byte 1.
QByteArray lineOf(const TreeRow& row);
/// The path is taken to lie on the same host as `place`. Nothing if the line is no row.
std::optional<TreeRow> parseTreeRow(QByteArray line, const Location& place);

} // namespace stepwatch
