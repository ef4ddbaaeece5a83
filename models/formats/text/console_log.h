#pragma once

#include "models/formats/format.h"

namespace stepwatch {

/// What a program printed, read with the user's patterns.
std::optional<Claim> claimConsoleLog(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createConsoleLogDecoder(const LogFile& file, RunBuilder& run);

} // namespace stepwatch
