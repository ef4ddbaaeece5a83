#pragma once

#include "models/launch/code_version.h"
#include "models/launch/run_folder.h"

#include <QHash>

namespace stepwatch {

/// The versions of the code that the members of sweeps ran.
class SweepCode {
public:
    /// Oldest first.
    void add(const LaunchedRun& run);
    CodeVersion versionOf(const LaunchedRun& run) const;
    /// In any one sweep.
    int mostVersions() const;

private:
    /// By sweep, the number of each digest.
    QHash<QString, QHash<QString, int>> m_numbers;
};

/// Of the sweep that the run in `folder` belongs to, as far as its members lie beside it. Blocks.
SweepCode readSweepCode(const Source& source, const Location& folder);

/// A warning. Empty unless the versions differ.
QString describeCode(const CodeVersion& version);

} // namespace stepwatch
