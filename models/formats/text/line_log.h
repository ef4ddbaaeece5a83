#pragma once

#include "models/formats/format.h"

namespace stepwatch {

/// A JSON object on each line, or the log.txt of the trainers that read a static_config.yaml.
std::optional<Claim> claimLineLog(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createLineLogDecoder(const LogFile& file, RunBuilder& run);

} // namespace stepwatch
