#pragma once

#include "models/config/run/run_file.h"

namespace stepwatch {

/// The few usual answers to what a run should record. Each is a setting of `record_tensors` and the hook
/// config.
enum class RecordingLevel {
    Logs,
    Checks,
    Debugging,
    /// Any other setting.
    Own
};

RecordingLevel recordingLevelOf(const RunFile& file);
/// `level` is not Own.
RunFile withRecordingLevel(RunFile file, RecordingLevel level);

} // namespace stepwatch
