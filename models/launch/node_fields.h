#pragma once

#include "models/config/run/run_file.h"

namespace stepwatch {

/// What a run asks of any scheduler.
namespace node_fields {

inline constexpr int kMostNodes = 4096;

extern const Field kNodes;
extern const Field kGpus;
extern const Field kCpus;
extern const Field kMemory;

} // namespace node_fields

int nodeCount(const Target& target);
/// Nothing unless the field is set.
std::optional<int> gpusFromField(const Target& target);

/// For a text that is set. Paths start at the target.
Problems checkPattern(const Target& target, const Field& field, const QString& pattern,
                      const QString& advice);
/// Whether a single run asks for as many GPUs as its layout needs. Paths start at the run file.
Problems checkGpusOfNodes(const RunFile& file);

} // namespace stepwatch
