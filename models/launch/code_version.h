#pragma once

namespace stepwatch {

/// Which of the versions of the code that its sweep ran a run had.
struct CodeVersion {
    /// From 1, in the order of the sweep. Both are 0 outside a sweep, and until the run has started.
    int number = 0;
    int count = 0;

    bool differs() const { return count > 1; }
    bool operator==(const CodeVersion&) const = default;
};

} // namespace stepwatch
