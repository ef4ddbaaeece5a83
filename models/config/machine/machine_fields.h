#pragma once

#include "models/config/field.h"

/// The keys of static_config.yaml.
namespace stepwatch::machine_fields {

extern const Field kOutputPath;
extern const Field kModelPath;
extern const Field kDatasets;
extern const Field kLocalDatasets;
extern const Field kSourceModes;
extern const Field kEnvironment;
extern const Field kWandbMode;
extern const Field kMasterPort;
extern const Field kMig;
extern const Field kCudnnBenchmark;
extern const Field kCudnnDeterministic;
extern const Field kCudaProfiling;
extern const Field kSyncBatchNorm;
extern const Field kVariables;

const std::vector<FieldGroup>& groups();
const Fields& all();
/// Those for which the older trainers have no default.
const Fields& neededByOldTrainers();

/// A port is typed as `43895` and a range as `20000-30000`. Anything else stays text.
QString formatPort(const Json& value);
Json parsePort(const QString& text);

} // namespace stepwatch::machine_fields
