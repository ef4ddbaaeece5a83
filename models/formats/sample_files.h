#pragma once

#include "models/formats/format.h"

/// What the sampler of a launched run writes into `hosts/<host>/`.
namespace stepwatch {

/// `cpu.csv` and `gpu.csv`, both in nvidia-smi's dialect.
std::optional<Claim> claimSampleTable(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createSampleTableDecoder(const LogFile& file, RunBuilder& run);

/// `gpu-status.txt`: a word for why there are no readings, then nvidia-smi's own text.
std::optional<Claim> claimGpuStatus(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createGpuStatusDecoder(const LogFile& file, RunBuilder& run);

} // namespace stepwatch
