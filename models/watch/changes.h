#pragma once

#include "models/formats/format.h"
#include "models/sources/source.h"

#include <map>

/// What a FolderTree tells the readers of its runs.
namespace stepwatch {

struct FoundFile {
    QString path;
    QString finishedPath;
    QString folderInRun;
    const Format* format = nullptr;
    /// Of kind Missing once the file is gone.
    Entry entry;
};

struct RunChange {
    /// What was known of the run before no longer holds.
    bool wasRemoved = false;
    bool exists = true;
    bool isLaunched = false;
    std::vector<FoundFile> files;
};

struct ScanState {
    /// The root with `~` written out. Empty until that is known.
    QString root;
    /// Why the root itself cannot be read; empty if it can.
    QString rootError;
    bool rootIsMissing = false;
    /// For a root such as `mlflow.db/vision`, which names runs of a file: that file.
    QString holder;
    /// About what lies under the root.
    QStringList problems;
    bool firstScanIsDone = false;
    /// The folders with too many text files for those to be logs, each with their number.
    std::map<QString, qint64> datasets;

    bool operator==(const ScanState&) const = default;
};

/// By the path of the run.
using TreeChanges = std::map<QString, RunChange>;

} // namespace stepwatch
