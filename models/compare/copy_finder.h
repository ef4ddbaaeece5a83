#pragma once

#include "models/compare/series_match.h"
#include "models/store/run_data.h"

namespace stepwatch {

/// A series that holds the same numbers as another of its run. Both are indices into RunData::scalars.
struct SeriesCopy {
    /// The one whose name counts: from an event file rather than a table, and logged rather than printed.
    std::size_t original = 0;
    std::size_t copy = 0;
    SeriesMatch::Needed needed = SeriesMatch::Needed::Original;
};

/// Finds the numbers that one run has recorded twice. Names only say which series are worth comparing; the
/// values decide. An update costs what the new points cost.
class CopyFinder {
public:
    /// Each series is the copy in at most one, which comes before any in which it is the original.
    std::vector<SeriesCopy> update(const RunData& data);
    /// Roughly how many points that update would have to compare.
    std::size_t costOf(const RunData& data) const;

private:
    struct Pair {
        std::size_t original;
        std::size_t copy;
        SeriesMatch::Kind kind;
        /// Made when it is first needed, and dropped once the two are known to differ.
        std::unique_ptr<SeriesMatch> match;
        bool differs = false;
    };

    static std::vector<Pair> pairsIn(const RunData& data);
    void renewPairs(const RunData& data);

    /// Of the series that `m_pairs` refer to.
    std::vector<quint64> m_lineages;
    std::vector<std::size_t> m_sizes;
    std::vector<Pair> m_pairs;
};

} // namespace stepwatch
