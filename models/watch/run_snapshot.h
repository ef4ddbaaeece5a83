#pragma once

#include "models/base/shared_optional.h"
#include "models/launch/job_logs.h"
#include "models/launch/run_folder.h"
#include "models/store/run_data.h"

namespace stepwatch {

inline const std::shared_ptr<const RunData>& noData() {
    // Never destroyed, since detached threads may outlive main().
    static const auto* const kNone = new std::shared_ptr(std::make_shared<const RunData>());
    return *kNone;
}

/// All that is known of a run at one moment. Cheap to copy, and safe to read on any thread.
struct RunSnapshot {
    /// Never null. The same pointer for as long as nothing new was read.
    std::shared_ptr<const RunData> data = noData();
    /// Present for a run that Stepwatch launched.
    SharedOptional<LaunchedRun> launched;
    /// Null unless it was launched, and until it could be read.
    std::shared_ptr<const Json> runFile;
    /// See secretMarksOf.
    QStringList secretMarks;
    /// What its job wrote outside the run's folder. Null until there is a list of that.
    std::shared_ptr<const std::vector<JobLog>> jobLogs;
    QStringList problems;
    /// It has files, and none of them can be read.
    bool isUnreadable = false;
    qint64 bytesDone = 0;
    qint64 bytesTotal = 0;
    /// When the newest of its logs was written, in Unix milliseconds.
    qint64 modifiedMs = 0;
};

} // namespace stepwatch
