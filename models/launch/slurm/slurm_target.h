#pragma once

#include "models/launch/node_fields.h"

namespace stepwatch {

namespace slurm_fields {

extern const Field kPartition;
extern const Field kTime;
extern const Field kAccount;
extern const Field kDirectives;

} // namespace slurm_fields

/// An option of sbatch.
struct SlurmDirective {
    QString name;
    std::optional<QString> value;
};

std::vector<SlurmDirective> extraDirectives(const Target& target);

/// Paths start at the target.
Problems checkSlurmTarget(const Target& target);

} // namespace stepwatch
