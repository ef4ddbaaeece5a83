#pragma once

#include "models/watch/run_snapshot.h"

namespace stepwatch {

struct Setting {
    /// Translated: the command, the environment, a config or the hyperparameters.
    QString section;
    QString name;
    /// Absent where that run does not have it.
    std::array<std::optional<QString>, 2> values;

    bool differs() const { return values[0] != values[1]; }
    bool operator==(const Setting&) const = default;
};

/// Everything that is known of how either run was set up, side by side and section by section.
std::vector<Setting> compareRuns(const RunSnapshot& first, const RunSnapshot& second);

} // namespace stepwatch
