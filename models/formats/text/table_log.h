#pragma once

#include "models/formats/format.h"

namespace stepwatch {

/// CSV with a column of steps, such as Lightning's and Keras's, also after a spreadsheet has saved it.
std::optional<Claim> claimTableLog(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createTableLogDecoder(const LogFile& file, RunBuilder& run);

} // namespace stepwatch
