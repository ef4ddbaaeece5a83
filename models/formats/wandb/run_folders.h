#pragma once

#include "models/formats/format.h"
#include "models/sources/source.h"

/// W&B makes `wandb/[offline-]run-<time>-<id>/run-<id>.wandb` each time that a run starts or is resumed.
namespace stepwatch::wandb {

/// Any file that ends in `.wandb`.
std::optional<Claim> claimAnyLog(const QString& path, bool inLaunchedRun);
/// Only one that W&B has named.
std::optional<Claim> claimNamedLog(const QString& path, bool inLaunchedRun);

/// See Format::companionsIn.
QStringList companionsIn(const QString& folder, const Listing& listing);

/// From the name of its file.
QString runIdOf(const QString& logPath);
/// Sorts the starts of one run by time. Empty for a file that has left W&B's folder.
QString startOrderOf(const QString& logPath);

/// For the series of that file, without a tag. All starts of a run get the same, and other runs another.
SeriesKey seriesKeyFor(const LogFile& file);

} // namespace stepwatch::wandb
