#pragma once

#include "models/config/problem.h"

namespace stepwatch {

/// What can be told of a machine config's `${…}` without running anything.
struct References {
    /// With each reference to another key followed. Text that needs the environment, Python or another file
    /// stays as written.
    Json config;
    Problems problems;
    /// The variables that `${env:…}` reads, and where.
    std::vector<std::pair<QString, JsonPath>> variables;
};

References followReferences(const Json& config);
/// Whether only the trainer can tell what the value is.
bool isOpen(const Json& value);

} // namespace stepwatch
