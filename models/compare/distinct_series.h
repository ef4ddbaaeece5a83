#pragma once

#include "models/compare/copy_search.h"
#include "models/runs/listed_run.h"
#include "models/store/series_names.h"

namespace stepwatch {

/// The scalars of some runs as views show them: numbers that a run has recorded twice appear once, and under
/// the same tag in all the runs. Runs are given by their index in the last update.
class DistinctSeries {
public:
    /// See CopySearch.
    explicit DistinctSeries(std::function<void()> progressed = {}) : m_search(std::move(progressed)) {}

    /// Returns whether any run gained or lost a series. It costs little for runs that have not changed. With
    /// `needsTimes`, a series that has wall times never gives way to a copy without them.
    bool update(const std::vector<ListedRun>& runs, bool needsTimes = false);
    /// Until then, some runs lack their newest points, or all their series.
    bool isSettled() const { return m_search.isSettled(); }

    /// Only its scalars are to be used. It lasts until the next update.
    const RunData& of(std::size_t run) const { return *m_runs[run].shown; }
    const std::shared_ptr<const RunData>& shared(std::size_t run) const { return m_runs[run].shown; }
    /// What that was made from.
    const std::shared_ptr<const RunData>& recorded(std::size_t run) const { return m_runs[run].recorded; }
    /// As scalarsNamed(). The name of a copy works too, since stored formulas and columns may use it.
    std::vector<Variant> named(std::size_t run, const QString& name) const;
    /// The tag under which the numbers of that series are shown.
    QString shownTagOf(std::size_t run, const SeriesKey& key) const;
    /// For each tag that some run shows under another, that other.
    QHash<QString, QString> renamedTags() const;

private:
    /// A tag, file and origin: what series of different runs share if one script has recorded them.
    using Source = std::tuple<QString, QString, Origin>;

    struct RunSeries {
        QString id;
        std::shared_ptr<RunSearch> search = std::make_shared<RunSearch>();
        std::shared_ptr<const RunData> recorded;
        /// Without this run's own copies, but not yet renamed after those of other runs.
        std::shared_ptr<const RunData> distinct;
        std::shared_ptr<const RunData> shown;
        /// The copies that have another tag than their original, with that tag.
        std::map<SeriesKey, QString> renamed;
    };

    bool alignWith(const std::vector<ListedRun>& runs);
    void dropCopies(RunSeries& run, const std::vector<SeriesCopy>& copies) const;
    std::map<Source, QString> learnTags() const;
    QString sharedTagOf(const RunSeries& run, const SeriesKey& key) const;
    std::shared_ptr<const RunData> withSharedTags(const RunSeries& run) const;

    CopySearch m_search;
    std::vector<RunSeries> m_runs;
    /// What the runs that have both of two logs tell about the runs that have only the lesser.
    std::map<Source, QString> m_sharedTags;
    bool m_needsTimes = false;
};

} // namespace stepwatch
