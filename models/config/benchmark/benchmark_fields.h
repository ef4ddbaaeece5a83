#pragma once

#include "models/config/field.h"

/// PerfZero's flags. A benchmark config is an object that holds them by name, as argparse parses them.
namespace stepwatch::perfzero {

/// Not a flag: the version of the JSON file that holds them.
inline constexpr QLatin1StringView kVersionKey("benchmark_version");
inline constexpr int kCurrentVersion = 1;
/// What PerfZero fetches and logs in with when it is not told otherwise.
inline constexpr QLatin1StringView
    kDefaultKeyFileUrl("gs://tf-performance/auth_tokens/benchmark_upload_gce.json");

extern const Field kMethods;
extern const Field kTrials;
extern const Field kClassType;
extern const Field kConstructorArguments;
extern const Field kRepositories;
extern const Field kUseCached;
extern const Field kPythonPath;
extern const Field kDataFolder;
extern const Field kDownloads;
extern const Field kOldDownloads;
extern const Field kWorkspace;
extern const Field kExecutionId;
extern const Field kProfilerWindows;
extern const Field kUploadMethods;
extern const Field kKeyFileUrl;
extern const Field kOutputUrl;
extern const Field kScratchUrl;
extern const Field kBigQueryProject;
extern const Field kBigQueryTable;
extern const Field kTpu;

/// Inside the string of kTpu.
extern const Field kTpuIsPrestarted;
const Fields& tpuFields();

const std::vector<FieldGroup>& flagGroups();
const Fields& flags();
/// Null for an unknown name.
const Field* findFlag(const QString& name);

} // namespace stepwatch::perfzero
