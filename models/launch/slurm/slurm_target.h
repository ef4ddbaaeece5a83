#pragma once

#include "models/config/run/run_file.h"

namespace stepwatch {

namespace slurm_fields {

extern const Field kPartition;
extern const Field kNodes;
extern const Field kGpus;
extern const Field kCpus;
extern const Field kMemory;
extern const Field kTime;
extern const Field kAccount;
extern const Field kDirectives;

} // namespace slurm_fields

/// An option of sbatch.
struct SlurmDirective {
    QString name;
    std::optional<QString> value;
};

int slurmNodeCount(const Target& target);
/// Nothing unless the field is set.
std::optional<int> gpusFromField(const Target& target);
std::vector<SlurmDirective> extraDirectives(const Target& target);

/// Paths start at the target.
Problems checkSlurmTarget(const Target& target);
/// Whether a single run asks for as many GPUs as its layout needs. Paths start at the run file.
Problems checkSlurmLayout(const RunFile& file);

} // namespace stepwatch
