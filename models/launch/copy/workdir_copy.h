#pragma once

#include "models/config/run/run_file.h"

#include <map>

namespace stepwatch {

/// A file, link or folder of a working folder.
struct CopiedItem {
    bool isFolder = false;
    /// Its permissions, and those of them that it must not have on the host because a folder above withholds
    /// them here. A folder that exists on the host already would not.
    unsigned mode = 0;
    unsigned closedBits = 0;
};
/// By name, which starts with `./`.
using CopiedItems = std::map<QString, CopiedItem>;

struct WorkdirFiles {
    QString folder;
    /// The permissions that the copy's own folder must not have.
    unsigned closedBits = 0;
    CopiedItems items;
    /// What was left out for that reason, without the `./`.
    QStringList secrets;
};

/// Without what its .gitignore files name, whether or not it is a repository, and without secret files that
/// the run file does not name. Fails if that would leave out the script. Blocks.
Result<WorkdirFiles> listWorkdir(const RunFile& file);

/// Writes a tar file into the empty `archive`. Links stay links. Blocks.
Result<> packWorkdir(const QString& folder, const CopiedItems& items, const QString& archive);

/// Of words that are each ended by NUL.
QStringList splitFileNames(const QByteArray& bytes);

} // namespace stepwatch
