#pragma once

#include "models/formats/printed/line_patterns.h"
#include "models/formats/printed/metric_finder.h"
#include "models/formats/reading_hints.h"

namespace stepwatch {

/// Turns the lines of one log into points: by the user's patterns where one matches, and otherwise by itself.
/// The loader and the dialog's preview both use it.
class PrintedMetrics {
public:
    /// Patterns that do not parse are left out.
    explicit PrintedMetrics(const ReadingHints& hints, printed::TextKind kind = printed::TextKind::Training);

    /// For each line in turn, blank ones too.
    std::vector<printed::Point> read(const QString& line);
    /// Reads by the patterns alone from now on.
    void stopFinding() { m_finder.reset(); }
    /// Whether a last line without its end has anything to give.
    bool wouldUse(const QString& line) const;
    const LinePatterns& patterns() const { return m_patterns; }

private:
    LinePatterns m_patterns;
    std::optional<printed::MetricFinder> m_finder;
    PrintedCorrections m_corrections;
};

} // namespace stepwatch
