#pragma once

#include "models/formats/format.h"

namespace stepwatch {

/// What stepwatch_hook had to tell: a line each, after one that gives the version.
std::optional<Claim> claimHookNotes(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createHookNotesDecoder(const LogFile& file, RunBuilder& run);

} // namespace stepwatch
