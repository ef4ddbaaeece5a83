#pragma once

#include <QtGlobal>

#include <vector>

namespace stepwatch {

/// Tells which GPU each row is of in a log that does not say. Several GPUs give bursts of rows, and one that
/// is polled fast gives evenly spaced ones, so it takes the first rows to tell the two apart.
class SamplePolls {
public:
    /// Each row passes here, and then or later through `placeOf`.
    void learn(qint64 timeMs);
    /// Whether later rows may still change how those so far are numbered.
    bool isUnsure() const;
    /// Within its poll, from 0.
    int placeOf(qint64 timeMs);

private:
    /// From the first two rows that may be of one poll.
    std::vector<qint64> m_gapsMs;
    qint64 m_longestWithinPollMs = -1;
    qint64 m_lastLearnedMs = 0;
    qint64 m_lastPlacedMs = 0;
    int m_place = 0;
};

} // namespace stepwatch
