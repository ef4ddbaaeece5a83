#include "models/compare/chart_plan.h"

#include "models/base/name_filter.h"
#include "models/base/paths.h"
#include "models/store/series_names.h"
#include "models/tensors/tensor_names.h"

#include <QDateTime>
#include <QUuid>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// A reduction's tag is long, and tells which reduction it is in the part that would be elided.
QString titleOf(const QString& tag) {
    const std::optional<ReductionName> reduction = parseReductionName(tag);
    return reduction ? ChartPlan::tr("%1 of %2", "a reduction of a tensor")
                           .arg(reduction->operation, reduction->tensor)
                     : tag;
}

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

QString ChartPlan::newCustomId() {
    // The time keeps them in the order they were made.
    return u"custom %1 %2"_s.arg(QString::number(QDateTime::currentMSecsSinceEpoch()),
                                 QUuid::createUuid().toString(QUuid::Id128).first(8));
}

void ChartPlan::setRuns(const std::vector<ListedRun>& runs) {
    m_runs = runs;
    regroup();
    if (m_tags.update(runs)) {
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
    if (shapeOf(old) != shapeOf(settings)) {
        arrange();
    } else if (old.filter != settings.filter) {
        applyFilter();
    }
}

void ChartPlan::regroup() {
    const Result<std::vector<RunGroup>> groups = groupRuns(m_runs, m_settings.grouping);
    m_groups = groups ? *groups : *groupRuns(m_runs, {});
    m_groupingError = errorMessage(groups);
}

void ChartPlan::arrange() {
    m_charts.clear();
    m_unfiltered = {{tr("Custom"), {}}};
    const auto add = [&](const PlannedChart& chart) {
        m_charts.insert(chart.id, chart);
        if (!m_settings.pinned.contains(chart.id)) {
            m_unfiltered.back().second.push_back(chart);
        }
    };
    for (const auto& [id, custom] : std::as_const(m_settings.customCharts).asKeyValueRange()) {
        // One that was made for other logs waits out of sight.
        if (std::ranges::any_of(custom.lines,
                                [this](const QString& line) { return faultOf(line).isEmpty(); })) {
            add({id, custom.title.isEmpty() ? custom.lines.join(u", "_s) : custom.title, custom.lines});
        }
    }
    for (const QString& tag : m_tags.tags()) {
        if (m_unfiltered.size() == 1 || m_unfiltered.back().first != sectionOfTag(tag)) {
            m_unfiltered.emplace_back(sectionOfTag(tag).toString(), std::vector<PlannedChart>());
        }
        std::ranges::for_each(chartsOfTag(tag), add);
    }
    QHash<QString, qsizetype> ranks;
    for (const QString& id : std::as_const(m_settings.order)) {
        ranks.insert(id, ranks.size());
    }
    for (auto& [title, charts] : std::span(m_unfiltered).first(ranks.isEmpty() ? 0 : m_unfiltered.size())) {
        std::ranges::stable_sort(charts, {}, [&ranks](const PlannedChart& chart) {
            return ranks.value(chart.id, ranks.size() + 1);
        });
    }
    applyFilter();
}

void ChartPlan::applyFilter() {
    const NameFilter filter(m_settings.filter);
    m_sections = {{tr("Pinned"), m_settings.pinned}};
    for (const auto& [title, charts] : m_unfiltered) {
        QStringList& ids = m_sections.emplace_back(ChartSection{title}).chartIds;
        for (const PlannedChart& chart : charts) {
            const bool hasOwnTitle = chart.lines.size() != 1 || chart.lines.front() != chart.title;
            if (filter.matches(chart.title) || (hasOwnTitle && filter.matches(chart.lines.join(u' ')))) {
                ids << chart.id;
            }
        }
    }
    m_sections.front().chartIds.removeDuplicates();
    m_sections.front().chartIds.removeIf([this](const QString& id) { return !m_charts.contains(id); });
    std::erase_if(m_sections, [](const ChartSection& section) { return section.chartIds.isEmpty(); });
}

QString ChartPlan::partOf(const SeriesKey& key) const {
    return joined({m_settings.splitFolders ? joined({paths::name(key.folder), key.file}) : QString(),
                   m_settings.splitModes ? modeName(key.mode) : QString(),
                   m_settings.splitWorkers ? key.worker : QString()});
}

std::vector<PlannedChart> ChartPlan::chartsOfTag(const QString& tag) const {
    QStringList parts;
    if (m_settings.splitFolders || m_settings.splitModes || m_settings.splitWorkers) {
        for (const ListedRun& listed : m_runs) {
            for (const ScalarEntry* entry : listed.run.data->scalarsTagged(tag)) {
                parts << partOf(entry->key);
            }
        }
        parts.removeDuplicates();
    }
    if (parts.size() < 2) {
        return {{tag, titleOf(tag), {tag}}};
    }
    std::vector<PlannedChart> charts;
    for (const QString& part : std::as_const(parts)) {
        charts.push_back({tag + u'\n' + part, joined({titleOf(tag), part}), {tag}, part});
    }
    return charts;
}

bool ChartPlan::isSeriesName(const QString& name) const {
    return std::ranges::any_of(
        m_runs, [&name](const ListedRun& listed) { return !scalarsNamed(*listed.run.data, name).empty(); });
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

std::vector<ChartPlan::Share> ChartPlan::sharesOf(const RunData& data, const QStringList& names,
                                                  const std::optional<QString>& part) const {
    std::vector<std::vector<Variant>> inputs;
    if (part) {
        std::vector<const ScalarEntry*> entries = data.scalarsTagged(names.front());
        std::erase_if(entries, [&](const ScalarEntry* entry) { return partOf(entry->key) != *part; });
        inputs = {variantsOf(entries)};
    } else {
        for (const QString& name : names) {
            inputs.push_back(scalarsNamed(data, name));
        }
    }
    std::vector<Share> shares;
    for (const Variant& variant : *std::ranges::max_element(inputs, {}, &std::vector<Variant>::size)) {
        Share share{part == variant.name ? QString() : variant.name};
        for (const std::vector<Variant>& input : inputs) {
            share.member.inputs.push_back(matching(input, variant.name));
        }
        if (std::ranges::count(share.member.inputs, nullptr) == 0 && placeOnXAxis(data, share)) {
            shares.push_back(std::move(share));
        }
    }
    return shares;
}

bool ChartPlan::placeOnXAxis(const RunData& data, Share& share) const {
    if (m_settings.xAxis == XAxis::Metric) {
        const std::vector<Variant> metrics = scalarsNamed(data, m_settings.xMetric);
        const SeriesPtr own = matching(metrics, share.variant);
        share.member.xMetric = own || metrics.empty() ? own : metrics.front().entry->series;
        return !metrics.empty();
    }
    if (m_settings.xAxis == XAxis::Steps) {
        return true;
    }
    share.member.startTime = data.timeSpan().value_or(ValueRange()).lowest;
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
                     sharesOf(*m_runs[run].run.data,
                              blank.formula ? blank.formula->names() : QStringList{line}, chart.part)) {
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
