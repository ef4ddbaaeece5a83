#pragma once

#include "models/formats/format.h"

namespace stepwatch {

/// Reads a table of metrics or of GPU readings, whichever its header turns out to be.
std::unique_ptr<Decoder> createTableLogDecoder(const LogFile& file, RunBuilder& run);
/// The same for a text whose very first line is such a header. Any other is read by LogTxtDecoder.
std::unique_ptr<Decoder> createTextLogDecoder(const LogFile& file, RunBuilder& run);

} // namespace stepwatch
