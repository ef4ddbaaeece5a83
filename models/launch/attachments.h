#pragma once

#include "models/config/run/run_file.h"
#include "models/launch/run_layout.h"

namespace stepwatch {

/// How the configs of a run file reach its job: through the files, variables and flags that the real programs
/// read.
struct Attachments {
    struct File {
        QString path;
        QString text;
        /// Only its owner may read it, since variables often hold tokens.
        bool isPrivate = false;
    };

    std::vector<File> files;
    /// Inside the run's folder. The job expects them to exist.
    QStringList folders;
    std::vector<std::pair<QString, QString>> variables;
    /// They follow the command.
    QStringList arguments;
    /// A link to the profiler's folder that survives being lower-cased, when its own path would not.
    QString profilerAlias;
};

/// `alias` becomes the profiler's alias if it needs one.
Attachments attachmentsOf(const RunFile& file, const RunLayout& layout, const QString& alias = {});
/// Whether its job is given a profiler config. One with a hook always is, so that profiling can be turned on
/// later.
bool readsProfilerConfig(const RunFile& file);

/// Warns of the run's own variables that an attached config overrides.
Problems checkAttachments(const RunFile& file);
/// What a shell would need to do the same as a launch, with `{run_dir}` for the run's folder.
QString asShellLine(const RunFile& file);

} // namespace stepwatch
