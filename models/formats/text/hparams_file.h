#pragma once

#include "models/formats/format.h"

namespace stepwatch {

/// Lightning's `hparams.yaml`, and the `hp_resolved.yaml` of the trainers that read a static_config.yaml.
std::optional<Claim> claimHparamsFile(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createHparamsDecoder(const LogFile& file, RunBuilder& run);

} // namespace stepwatch
