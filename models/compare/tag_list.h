#pragma once

#include "models/compare/distinct_series.h"
#include "models/compare/metric_name.h"

#include <QCoreApplication>

namespace stepwatch {

/// How the views present one tag.
struct ListedTag {
    /// In the order in which they are shown.
    enum class Group {
        /// Under the part of the tag before its first `/`.
        Script,
        SpeedAndProgress,
        Hook,
        /// A statistic of one tensor, or the hook's own bookkeeping. It has a chart only if it is asked for.
        Detail,
    };

    QString tag;
    /// The tag itself, unless the hook has chosen that.
    QString title;
    Group group = Group::Script;
    MetricName::Topic topic = MetricName::Topic::Quality;
    MetricName::Phase phase = MetricName::Phase::Unknown;
    /// The first of those that its series have.
    Origin origin = Origin::Logged;
    /// Whether its series differ in their folder, file, mode or worker.
    bool hasParts = false;

    /// The heading above its chart. Empty for a tag of the script that has no `/`.
    QString section() const;
};

/// The scalar tags of some runs, in the order in which people look at them, and without those that only
/// repeat another. Costs little to keep up while only points are added.
class TagList {
    Q_DECLARE_TR_FUNCTIONS(TagList)

public:
    /// See CopySearch. With `progressed`, thousands of tags are also listed on a worker.
    explicit TagList(std::function<void()> progressed = {});

    /// Translated.
    static QString headingOf(ListedTag::Group group);

    /// Returns whether any run gained or lost a series. See DistinctSeries::update.
    bool update(const std::vector<ListedRun>& runs, bool needsTimes = false);

    /// Until then, tags may be missing or left over.
    bool isSettled() const { return m_series.isSettled() && !m_task.isBusy(); }

    const DistinctSeries& series() const { return m_series; }
    /// Section by section.
    const std::vector<ListedTag>& listed() const { return m_listing->listed; }
    const QStringList& tags() const { return m_listing->tags; }
    /// The tags, each followed by `tag@variant` where a run has several series of it.
    const QStringList& seriesNames() const { return m_listing->seriesNames; }
    /// Of one of those names. Null if no run has it.
    const ListedTag* find(const QString& name) const;
    /// Of one of those names. Any other is its own title.
    QString titleOf(const QString& name) const;

private:
    struct Listing {
        std::vector<ListedTag> listed;
        /// Indices into `listed`, by tag.
        QHash<QString, std::size_t> places;
        QStringList tags;
        QStringList seriesNames;
    };
    using ListingPtr = std::shared_ptr<const Listing>;

    /// What `before` knows of a tag is not worked out again.
    static ListingPtr listingOf(const std::vector<std::shared_ptr<const RunData>>& runs,
                                const Listing& before);

    bool m_mayUseWorker;
    DistinctSeries m_series;
    ListingPtr m_listing = std::make_shared<const Listing>();
    /// From the worker, for the next update.
    ListingPtr m_arrived;
    BackgroundTask<ListingPtr> m_task;
};

} // namespace stepwatch
