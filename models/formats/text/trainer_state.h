#pragma once

#include "models/formats/format.h"

namespace stepwatch {

/// The history in Hugging Face's trainer_state.json.
std::optional<Claim> claimTrainerState(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createTrainerStateDecoder(const LogFile& file, RunBuilder& run);

} // namespace stepwatch
