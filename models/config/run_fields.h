#pragma once

#include "models/config/field.h"

namespace stepwatch {

/// The keys of a run file that the configs within it refer to.
namespace run_fields {

extern const Field kName;
extern const Field kProject;
extern const Field kCommand;
extern const Field kWorkdir;
extern const Field kEnvironment;
extern const Field kFramework;
extern const Field kRecordTensors;
extern const Field kStopGrace;
extern const Field kRetries;

} // namespace run_fields

/// Stands for the run's folder in the command, in variables and in attached configs.
inline constexpr QLatin1StringView kRunDirWord("{run_dir}");
/// Stands for the checkpoint that an attempt goes on from, in the command and in variables.
inline constexpr QLatin1StringView kCheckpointWord("{checkpoint}");
/// Stands for the home folder in the command and the variables of a run on another machine.
inline constexpr QLatin1StringView kHomeWord("{home}");

/// As given in the run file, or else taken from its script or program.
QString nameOfRun(const Json& run);
/// With `~` expanded. A relative path starts at `base`, or at the current folder when that is empty.
QString absoluteFolder(const QString& path, const QString& base);

} // namespace stepwatch
