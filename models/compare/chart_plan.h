#pragma once

#include "models/compare/run_groups.h"
#include "models/compare/tag_list.h"
#include "models/curves/recipe.h"

namespace stepwatch {

struct PlannedChart {
    /// Stable as data arrives. For the plain chart of a tag, that tag.
    QString id;
    QString title;
    /// Each a tag or a formula.
    QStringList lines;
    /// The one mode, worker or subfolder that it shows, where those are split.
    std::optional<QString> part;
    /// Of its tag. Absent for a custom chart.
    std::optional<ListedTag::Group> group;
    /// For the lines that have a logged band.
    QList<LoggedChart::Margins> margins;
};

struct ChartSection {
    QString title;
    QStringList chartIds;

    bool operator==(const ChartSection&) const = default;
};

struct PlannedCurve {
    Recipe recipe;
    /// Index into ChartPlan::groups().
    std::size_t group = 0;
    QString variant;
};

/// Which charts the Metrics view has, and what is on each. Curves are worked out only for a chart that is
/// asked for, so new points cost the same with 5,000 tags as with 50.
class ChartPlan {
    Q_DECLARE_TR_FUNCTIONS(ChartPlan)

public:
    /// With `changed`, long series are compared on a worker. It is called when the plan has taken in results.
    explicit ChartPlan(std::function<void()> changed = {});

    /// An id that no tag has.
    static QString newCustomId();

    void setRuns(const std::vector<ListedRun>& runs);
    void setSettings(const MetricsSettings& settings);

    const std::vector<ListedRun>& runs() const { return m_runs; }
    const MetricsSettings& settings() const { return m_settings; }
    bool isSettled() const { return m_tags.isSettled(); }
    const TagList& tagList() const { return m_tags; }
    const std::vector<RunGroup>& groups() const { return m_groups; }
    /// Why the runs are not grouped as asked; empty if they are.
    const QString& groupingError() const { return m_groupingError; }

    /// Pinned charts, whatever the filter; then the custom ones, those that the runs have laid out, and those
    /// of the tags that pass it.
    const std::vector<ChartSection>& sections() const { return m_sections; }
    /// Of all those sections, each once.
    QStringList chartIds() const;
    /// Of those that the filter chooses from. Details count only while they are asked for.
    qsizetype chartCount() const { return m_chartCount; }
    bool hasCharts() const { return !m_charts.isEmpty(); }
    const QStringList& pinned() const { return m_pinned; }
    /// Settings may name a chart whose numbers are now on another.
    QString currentId(const QString& storedId) const;
    QStringList currentIds(QStringList storedIds) const;
    /// The id of the chart with that series. If it is a detail, it is shown until another is revealed.
    QString reveal(const QString& runId, const SeriesKey& key);
    PlannedChart chart(const QString& id) const { return m_charts.value(id); }
    std::vector<PlannedCurve> curvesOf(const PlannedChart& chart) const;
    /// Why a line of a custom chart gives no curve; empty if it gives one.
    QString faultOf(const QString& line) const;

    /// The settings with one chart put in the place of another. A move into or out of the pinned ones pins or
    /// unpins it; other sections keep their own charts.
    MetricsSettings withChartMoved(const QString& id, const QString& target) const;
    /// The settings with that chart added to one of their lists, or taken out of it.
    MetricsSettings withToggled(QStringList MetricsSettings::* list, const QString& id) const;

private:
    struct Share {
        QString variant;
        Recipe::Member member;
    };

    bool updateTags();
    void regroup();
    void arrange();
    void addLoggedCharts();
    void applyFilter();
    std::vector<PlannedChart> chartsOfTag(const ListedTag& listed) const;
    QString partOf(const SeriesKey& key) const;
    bool isSeriesName(const QString& name) const;
    std::vector<Share> sharesOf(std::size_t run, const QStringList& names, const PlannedChart& chart) const;
    void addLoggedBand(std::size_t run, const LoggedChart::Margins& margins, Share& share) const;
    bool placeOnXAxis(std::size_t run, Share& share) const;

    std::vector<ListedRun> m_runs;
    MetricsSettings m_settings;
    TagList m_tags;
    QList<LoggedChart> m_loggedCharts;
    std::vector<RunGroup> m_groups;
    QString m_groupingError;
    QHash<QString, PlannedChart> m_charts;
    /// By the title of their section, without the pinned ones.
    std::vector<std::pair<QString, std::vector<PlannedChart>>> m_unfiltered;
    std::vector<ChartSection> m_sections;
    qsizetype m_chartCount = 0;
    /// The current ids of those that are there.
    QStringList m_pinned;
    QHash<QString, QString> m_renamedTags;
    QString m_revealed;
};

} // namespace stepwatch
