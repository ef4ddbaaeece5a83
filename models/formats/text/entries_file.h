#pragma once

#include "models/formats/format.h"

namespace stepwatch {

/// The `primitive/entries.yaml` of the trainers that read a static_config.yaml: for each metric, a value by
/// update.
std::optional<Claim> claimEntriesFile(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createEntriesDecoder(const LogFile& file, RunBuilder& run);

} // namespace stepwatch
