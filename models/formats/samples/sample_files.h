#pragma once

#include "models/formats/format.h"

/// What the sampler of a launched run writes into `hosts/<host>/`.
namespace stepwatch {

/// `cpu.csv`, `gpu.csv` and `gpu-users.csv`; see SampleTable.
std::optional<Claim> claimSampleTable(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createSampleTableDecoder(const LogFile& file, RunBuilder& run);

/// `gpu-status.txt`: a word for why there are no readings, then nvidia-smi's own text.
std::optional<Claim> claimGpuStatus(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createGpuStatusDecoder(const LogFile& file, RunBuilder& run);

/// SageMaker's `system/incremental/*.json`.
std::optional<Claim> claimSystemMetrics(const QString& path, bool inLaunchedRun);
std::unique_ptr<Decoder> createSystemMetricsDecoder(const LogFile& file, RunBuilder& run);

/// A table that a user's own call of nvidia-smi may have written, under a name that ends in neither `.csv`
/// nor `.tsv`.
std::optional<Claim> claimGpuLog(const QString& path, bool inLaunchedRun);

} // namespace stepwatch
