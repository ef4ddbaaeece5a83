#pragma once

#include "models/launch/run_marker.h"

namespace stepwatch {

/// What a Slurm job adds to its run's folder.
namespace slurm_files {

inline QString batchScript(const RunLayout& layout) {
    return layout.root + QStringLiteral("/slurm.sh");
}

/// It holds what sbatch printed: `17`, or `17;cluster`.
inline QString jobId(const RunLayout& layout) {
    return layout.root + QStringLiteral("/slurm-job");
}

inline QString log(const RunLayout& layout) {
    return layout.root + QStringLiteral("/slurm.log");
}

/// The marker's key for the name of the folder that the job was submitted from. That name tells the job from
/// a later one of the same id.
inline constexpr QLatin1StringView kSubmitFolderKey("slurm_folder");

inline QString submitFolderName(const RunMarker& marker) {
    return marker.backendKeys[kSubmitFolderKey].text();
}

} // namespace slurm_files

} // namespace stepwatch
