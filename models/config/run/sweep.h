#pragma once

#include "models/config/run/run_file.h"

namespace stepwatch {

namespace sweep_fields {

extern const Field kSweep;
extern const Field kGrid;
extern const Field kRandom;
extern const Field kPoints;
extern const Field kSeed;
extern const Field kStrategies;
extern const Field kLimit;

} // namespace sweep_fields

/// Those that are drawn at random, then those of the grid.
QStringList sweptKeys(const RunFile& file);
/// From the run file, for a problem.
JsonPath pathOfSweptKey(const QString& key, const RunFile& file);
bool isSweep(const RunFile& file);
/// How many runs a launch makes.
qint64 sweepSize(const RunFile& file);
/// How many of them may run at once.
int sweepLimit(const RunFile& file);
/// Every backend can take this many. It is the usual limit of a scheduler's job array.
inline constexpr int kMostSweepRuns = 1000;
/// A file for each of the first combinations, named after it and without the sweep.
std::vector<RunFile> expandSweep(const RunFile& file, int most = kMostSweepRuns);
/// One run by the same name. Placeholders get their first values, and flags stay as they were typed.
RunFile withoutSweep(const RunFile& file);
/// A key of the grid without its dashes: `lr` for `--lr`.
QString nameOfAxis(const QString& key);
/// The word that a sweep over `flag` changes. Nothing if the flag is added at the end.
std::optional<qsizetype> placeOfValue(const QStringList& words, const QString& flag);
/// The most that any of its runs needs on one machine.
int mostGpusNeeded(const RunFile& file);
/// Paths start at the run file.
Problems checkSweep(const RunFile& file);

} // namespace stepwatch
