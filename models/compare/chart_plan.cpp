#include "models/compare/chart_plan.h"

#include "models/base/name_filter.h"
#include "models/base/paths.h"
#include "models/compare/logged_charts.h"
#include "models/store/series_names.h"

#include <QDateTime>
#include <QSet>
#include <QUuid>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

/// The only one, or the one of that name.
SeriesPtr matching(const std::vector<Variant>& variants, const QString& name) {
    const auto found =
        variants.size() == 1 ? variants.begin() : std::ranges::find(variants, name, &Variant::name);
    return found != variants.end() ? found->entry->series : nullptr;
}

} // namespace

ChartPlan::ChartPlan(std::function<void()> changed)
    : m_tags(!changed ? std::function<void()>() : [this, changed = std::move(changed)] {
          if (updateTags()) {
              arrange();
          }
          changed();
      }) {}

QString ChartPlan::newCustomId() {
    // The time keeps them in the order they were made.
    return u"custom %1 %2"_s.arg(QString::number(QDateTime::currentMSecsSinceEpoch()),
                                 QUuid::createUuid().toString(QUuid::Id128).first(8));
}

void ChartPlan::setRuns(const std::vector<ListedRun>& runs) {
    m_runs = runs;
    regroup();
    const QList<LoggedChart> formerCharts = std::exchange(m_loggedCharts, loggedChartsOf(runs));
    if (updateTags() || formerCharts != m_loggedCharts) {
        arrange();
    }
}

void ChartPlan::setSettings(const MetricsSettings& settings) {
    const auto shapeOf = [](const MetricsSettings& each) {
        return std::tie(each.customCharts, each.pinned, each.order, each.splitFolders, each.splitModes,
                        each.splitWorkers);
    };
    const MetricsSettings old = std::exchange(m_settings, settings);
    regroup();
    if (updateTags() || shapeOf(old) != shapeOf(settings)) {
        arrange();
    } else if (old.filter != settings.filter || old.enlarged != settings.enlarged) {
        applyFilter();
    }
}

bool ChartPlan::updateTags() {
    return m_tags.update(m_runs, m_settings.xAxis != XAxis::Steps && m_settings.xAxis != XAxis::Metric);
}

QString ChartPlan::reveal(const QString& runId, const SeriesKey& key) {
    const auto run = std::ranges::find(m_runs, runId, [](const ListedRun& listed) { return listed.run.id; });
    const QString tag = run != m_runs.end() ? m_tags.series().shownTagOf(run - m_runs.begin(), key) : key.tag;
    m_revealed = m_charts.contains(tag) ? tag : tag + u'\n' + partOf(key);
    applyFilter();
    return m_revealed;
}

QStringList ChartPlan::chartIds() const {
    QStringList ids;
    for (const ChartSection& section : m_sections) {
        ids += section.chartIds;
    }
    ids.removeDuplicates();
    return ids;
}

QString ChartPlan::currentId(const QString& storedId) const {
    const QString tag = storedId.section(u'\n', 0, 0);
    if (m_charts.contains(storedId) || !m_renamedTags.contains(tag)) {
        return m_charts.contains(storedId) || !m_charts.contains(tag) ? storedId : tag;
    }
    return m_renamedTags[tag];
}

QStringList ChartPlan::currentIds(QStringList storedIds) const {
    std::ranges::transform(storedIds, storedIds.begin(), [this](const QString& id) { return currentId(id); });
    storedIds.removeDuplicates();
    return storedIds;
}

MetricsSettings ChartPlan::withToggled(QStringList MetricsSettings::* list, const QString& id) const {
    MetricsSettings toggled = m_settings;
    if ((toggled.*list).removeIf([&](const QString& stored) { return currentId(stored) == id; }) == 0) {
        (toggled.*list) << id;
    }
    return toggled;
}

void ChartPlan::regroup() {
    const Result<std::vector<RunGroup>> groups = groupRuns(m_runs, m_settings.grouping);
    m_groups = groups ? *groups : *groupRuns(m_runs, {});
    m_groupingError = errorMessage(groups);
}

void ChartPlan::arrange() {
    m_charts.clear();
    m_charts.reserve(m_tags.tags().size());
    m_renamedTags = m_tags.series().renamedTags();
    m_unfiltered = {{tr("Custom"), {}}};
    const auto add = [&](const PlannedChart& chart) {
        m_charts.insert(chart.id, chart);
        m_unfiltered.back().second.push_back(chart);
    };
    for (const auto& [id, custom] : std::as_const(m_settings.customCharts).asKeyValueRange()) {
        // One that was made for other logs waits out of sight.
        if (std::ranges::any_of(custom.lines,
                                [this](const QString& line) { return faultOf(line).isEmpty(); })) {
            add({id, custom.title.isEmpty() ? custom.lines.join(u", "_s) : custom.title, custom.lines});
        }
    }
    addLoggedCharts();
    const std::size_t ownSections = m_unfiltered.size();
    for (const ListedTag& listed : m_tags.listed()) {
        if (const QString section = listed.section();
            m_unfiltered.size() == ownSections || m_unfiltered.back().first != section) {
            m_unfiltered.emplace_back(section, std::vector<PlannedChart>());
        }
        std::ranges::for_each(chartsOfTag(listed), add);
    }
    m_pinned = currentIds(m_settings.pinned);
    m_pinned.removeIf([this](const QString& id) { return !m_charts.contains(id); });
    for (auto& [title, charts] : m_unfiltered) {
        std::erase_if(charts, [this](const PlannedChart& chart) { return m_pinned.contains(chart.id); });
    }
    QHash<QString, qsizetype> ranks;
    for (const QString& id : currentIds(m_settings.order)) {
        ranks.insert(id, ranks.size());
    }
    for (auto& [title, charts] : std::span(m_unfiltered).first(ranks.isEmpty() ? 0 : m_unfiltered.size())) {
        std::ranges::stable_sort(charts, {}, [&ranks](const PlannedChart& chart) {
            return ranks.value(chart.id, ranks.size() + 1);
        });
    }
    applyFilter();
}

void ChartPlan::addLoggedCharts() {
    for (const LoggedChart& logged : std::as_const(m_loggedCharts)) {
        const QStringList lines = tagsOnChart(logged, m_tags.tags());
        if (lines.isEmpty()) {
            continue;
        }
        const PlannedChart chart{.id = u"layout %1 · %2"_s.arg(logged.section, logged.title),
                                 .title = logged.title.isEmpty() ? lines.join(u", "_s) : logged.title,
                                 .lines = lines,
                                 .margins = logged.margins};
        const QString title = logged.section.isEmpty() ? tr("Custom") : logged.section;
        auto section = std::ranges::find(m_unfiltered, title, &decltype(m_unfiltered)::value_type::first);
        if (section == m_unfiltered.end()) {
            section = m_unfiltered.emplace(section, title, std::vector<PlannedChart>());
        }
        section->second.push_back(chart);
        m_charts.insert(chart.id, chart);
    }
}

void ChartPlan::applyFilter() {
    const NameFilter filter(m_settings.filter);
    QSet<QString> formerlyMatching;
    for (const auto& [former, tag] : std::as_const(m_renamedTags).asKeyValueRange()) {
        if (filter.matches(former)) {
            formerlyMatching.insert(tag);
        }
    }
    m_sections = {{tr("Pinned"), m_pinned}};
    m_chartCount = m_pinned.size();
    bool hasMatch = false;
    for (const auto& [title, charts] : m_unfiltered) {
        // The details come last. A filter that finds nothing else must mean them.
        const bool showsDetails = !hasMatch && !m_settings.filter.isEmpty();
        QStringList& ids = m_sections.emplace_back(ChartSection{title}).chartIds;
        for (const PlannedChart& chart : charts) {
            const bool isOffered = chart.group != ListedTag::Group::Detail || showsDetails ||
                                   chart.id == m_revealed || chart.id == m_settings.enlarged;
            const bool hasOwnTitle = chart.lines.size() != 1 || chart.lines.front() != chart.title;
            m_chartCount += isOffered ? 1 : 0;
            if (isOffered && (filter.matches(chart.title) || formerlyMatching.contains(chart.id) ||
                              (hasOwnTitle && filter.matches(chart.lines.join(u' '))))) {
                ids << chart.id;
                hasMatch = true;
            }
        }
    }
    std::erase_if(m_sections, [](const ChartSection& section) { return section.chartIds.isEmpty(); });
}

QString ChartPlan::partOf(const SeriesKey& key) const {
    return joined({m_settings.splitFolders ? joined({paths::name(key.folder), key.file}) : QString(),
                   m_settings.splitModes ? modeName(key.mode) : QString(),
                   m_settings.splitWorkers ? key.worker : QString()});
}

std::vector<PlannedChart> ChartPlan::chartsOfTag(const ListedTag& listed) const {
    const QString& tag = listed.tag;
    const bool isDetail = listed.group == ListedTag::Group::Detail;
    QStringList parts;
    if (listed.hasParts && (m_settings.splitFolders || m_settings.splitModes || m_settings.splitWorkers)) {
        for (std::size_t run = 0; run < m_runs.size(); ++run) {
            for (const ScalarEntry* entry : m_tags.series().of(run).scalarsTagged(tag)) {
                parts << partOf(entry->key);
            }
        }
        parts.removeDuplicates();
    }
    if (parts.size() < 2 || (isDetail && m_settings.pinned.contains(tag))) { // as the Tensors view pins it
        return {{tag, listed.title, {tag}, {}, listed.group}};
    }
    std::vector<PlannedChart> charts;
    for (const QString& part : std::as_const(parts)) {
        charts.push_back({tag + u'\n' + part, joined({listed.title, part}), {tag}, part, listed.group});
    }
    return charts;
}

bool ChartPlan::isSeriesName(const QString& name) const {
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        if (!m_tags.series().named(run, name).empty()) {
            return true;
        }
    }
    return false;
}

QString ChartPlan::faultOf(const QString& line) const {
    if (isSeriesName(line)) {
        return {};
    }
    const Result<Formula> formula = Formula::parse(line);
    if (!formula) {
        return formula.error().message;
    }
    for (const QString& name : formula->names()) {
        if (!isSeriesName(name)) {
            const bool mayDivide = name.contains(u'/') && isSeriesName(name.first(name.lastIndexOf(u'/')));
            return (mayDivide ? tr("No shown run has the tag “%1”. To divide, put spaces around the /.")
                              : tr("No shown run has the tag “%1”."))
                .arg(name);
        }
    }
    return {};
}

std::vector<ChartPlan::Share> ChartPlan::sharesOf(std::size_t run, const QStringList& names,
                                                  const PlannedChart& chart) const {
    const std::optional<QString>& part = chart.part;
    std::vector<std::vector<Variant>> inputs;
    if (chart.group) { // only a custom chart shows a copy under its own name
        std::vector<const ScalarEntry*> entries = m_tags.series().of(run).scalarsTagged(names.front());
        std::erase_if(entries, [&](const ScalarEntry* entry) { return part && partOf(entry->key) != *part; });
        inputs = {variantsOf(entries)};
    } else {
        for (const QString& name : names) {
            inputs.push_back(m_tags.series().named(run, name));
        }
    }
    std::vector<Share> shares;
    for (const Variant& variant : *std::ranges::max_element(inputs, {}, &std::vector<Variant>::size)) {
        Share share{part == variant.name ? QString() : variant.name};
        for (const std::vector<Variant>& input : inputs) {
            share.member.inputs.push_back(matching(input, variant.name));
        }
        if (const auto margins =
                std::ranges::find(chart.margins, names.front(), &LoggedChart::Margins::value);
            margins != chart.margins.end()) {
            addLoggedBand(run, *margins, share);
        }
        if (std::ranges::count(share.member.inputs, nullptr) == 0 && placeOnXAxis(run, share)) {
            shares.push_back(std::move(share));
        }
    }
    return shares;
}

void ChartPlan::addLoggedBand(std::size_t run, const LoggedChart::Margins& margins, Share& share) const {
    const SeriesPtr lower = matching(m_tags.series().named(run, margins.lower), share.variant);
    const SeriesPtr upper = matching(m_tags.series().named(run, margins.upper), share.variant);
    if (lower && upper) {
        share.member.lower = lower;
        share.member.upper = upper;
    }
}

bool ChartPlan::placeOnXAxis(std::size_t run, Share& share) const {
    if (m_settings.xAxis == XAxis::Metric) {
        const std::vector<Variant> metrics = m_tags.series().named(run, m_settings.xMetric);
        const SeriesPtr own = matching(metrics, share.variant);
        share.member.xMetric = own || metrics.empty() ? own : metrics.front().entry->series;
        return !metrics.empty();
    }
    if (m_settings.xAxis == XAxis::Steps) {
        return true;
    }
    share.member.startTime = m_runs[run].run.data->timeSpan().value_or(ValueRange()).lowest;
    return isKnownTime(share.member.inputs.front()->earliestTime());
}

std::vector<PlannedCurve> ChartPlan::curvesOf(const PlannedChart& chart) const {
    std::vector<PlannedCurve> curves;
    for (const QString& line : chart.lines) {
        Recipe blank;
        blank.xAxis = m_settings.xAxis;
        if (!isSeriesName(line)) {
            const Result<Formula> formula = Formula::parse(line);
            if (!formula) {
                continue;
            }
            blank.formula = *formula;
        }
        for (std::size_t group = 0; group < m_groups.size(); ++group) {
            blank.band = m_groups[group].isMean ? std::optional(m_settings.grouping.band) : std::nullopt;
            const auto firstOfGroup = std::ssize(curves);
            for (const std::size_t run : m_groups[group].members) {
                for (Share& share :
                     sharesOf(run, blank.formula ? blank.formula->names() : QStringList{line}, chart)) {
                    const QString variant =
                        joined({chart.lines.size() > 1 ? line : QString(), share.variant});
                    auto curve = std::ranges::find(curves.begin() + firstOfGroup, curves.end(), variant,
                                                   &PlannedCurve::variant);
                    if (curve == curves.end() || !blank.band) {
                        curve = curves.insert(curves.end(), {blank, group, variant});
                    }
                    curve->recipe.members.push_back(std::move(share.member));
                }
            }
        }
    }
    return curves;
}

MetricsSettings ChartPlan::withChartMoved(const QString& id, const QString& target) const {
    const auto move = [&](QStringList ids) {
        const qsizetype place = ids.indexOf(target);
        ids.removeAll(id);
        ids.insert(std::min(place, ids.size()), id);
        return ids;
    };
    MetricsSettings moved = m_settings;
    moved.pinned = currentIds(moved.pinned);
    if (moved.pinned.contains(target)) {
        moved.pinned = move(moved.pinned);
        return moved;
    }
    moved.pinned.removeAll(id);
    for (const ChartSection& section : m_sections) {
        if (section.chartIds.contains(id) && section.chartIds.contains(target)) {
            moved.order = move(section.chartIds) + moved.order;
            moved.order.removeDuplicates();
        }
    }
    return moved;
}

} // namespace stepwatch
