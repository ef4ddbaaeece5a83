#pragma once

#include "models/formats/format.h"

/// TensorBoard's event files and those of smdebug trials, which share their framing and messages.
namespace stepwatch {

std::optional<Claim> claimEventFile(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createEventDecoder(const LogFile& file, RunBuilder& run);

/// The name that an smdebug file has while it is being written.
QString unfinishedPathOf(const QString& finishedPath);

} // namespace stepwatch
