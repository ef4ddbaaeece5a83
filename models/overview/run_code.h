#pragma once

#include "models/watch/run.h"

#include <QMap>

namespace stepwatch {

/// What the latest attempt of a launched run was started with. Secrets are masked.
struct RunCode {
    struct File {
        QString digest;
        /// Absent for one that was past the limits.
        std::optional<QString> text;

        bool operator==(const File&) const = default;
    };

    /// These three are empty outside a repository.
    QString commit;
    QString branch;
    /// As `git status --short` lists them.
    QStringList changes;
    /// The uncommitted changes to tracked files.
    QString patch;
    /// By their paths from the working folder. Absent if the run has not kept its source.
    std::optional<QMap<QString, File>> files;
    QString interpreter;
    /// Versions by name, `python` among them.
    QMap<QString, QString> packages;
    /// Why a part is missing.
    QString problem;

    bool operator==(const RunCode&) const = default;
};

/// Empty for a run that was not launched. Blocks.
RunCode readRunCode(const Run& run);
/// The same, with only the commit, the branch and the list of changes.
RunCode readCommit(const Run& run);

} // namespace stepwatch
