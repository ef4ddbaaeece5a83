#pragma once

#include "models/base/location.h"
#include "models/sources/source.h"
#include "models/watch/run_snapshot.h"

namespace stepwatch {

/// One training, as it is known at one moment.
struct Run : RunSnapshot {
    /// No two runs share it, and it lasts from one start of Stepwatch to the next. It is the text of the
    /// run's folder, or `<file>/<name>` for a run that a file names. Never read from it: see `location`.
    QString id;
    /// The folder that its files lie in, or the file if only that was opened. Runs may share it.
    Location location;
    QString root;
    std::shared_ptr<const Source> source;

    /// The id below the root; `.` for the root itself.
    QString relativeId() const;
    /// What its launch or its logs call it. Empty if nothing does.
    QString label() const { return launched ? launched->name : data->label; }
    /// Whether it differs from that earlier state of it by nothing but more of the same points and payloads.
    /// It is then named, merged and placed as before.
    bool hasOnlyGrownSince(const Run& before) const;
    /// Whether it is one of the runs that a file holds, rather than a folder.
    bool isInFile() const { return id != location.toString(); }
};

/// The run of a folder, and those that its files name. A folder that only holds such files is no run itself.
/// `before` is the last result for that folder, which tells the runs that have not grown since.
std::vector<Run> runsOf(Run folder, const std::vector<Run>& before = {});

} // namespace stepwatch
