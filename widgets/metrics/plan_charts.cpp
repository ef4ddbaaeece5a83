#include "widgets/metrics/plan_charts.h"

#include "models/base/tr.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"

namespace stepwatch {

std::vector<QColor> colorsOfGroups(const ChartPlan& plan, const QPalette& palette) {
    std::vector<QColor> colors;
    for (const RunGroup& group : plan.groups()) {
        // A mean keeps a colour that the user gave to one of its runs.
        const auto leader = std::ranges::find_if(group.members, [&](std::size_t member) {
            return !group.isMean || !plan.runs()[member].choice.color.isEmpty();
        });
        colors.push_back(leader == group.members.end() ? QColor()
                                                       : colorOfRun(plan.runs()[*leader], palette));
    }
    for (QColor& color : colors) {
        if (!color.isValid()) {
            std::array<QColor, RunSet::kColorCount> offered;
            std::ranges::generate(
                offered, [&palette, index = 0]() mutable { return theme::runColor(index++, palette); });
            color = std::ranges::min(offered, {}, [&colors](const QColor& candidate) {
                return std::ranges::count(colors, candidate);
            });
        }
    }
    return colors;
}

ChartSpec specOf(const PlannedChart& chart, const ChartPlan& plan, const QPalette& palette) {
    const MetricsSettings& settings = plan.settings();
    const bool isByMetric = settings.xAxis == XAxis::Metric;
    ChartSpec spec{.id = chart.id,
                   .title = chart.title,
                   .xAxis = settings.xAxis,
                   .xMetric = isByMetric ? settings.xMetric : QString(),
                   .hasOtherScale = plan.currentIds(settings.otherScale).contains(chart.id),
                   .isPinned = plan.pinned().contains(chart.id)};
    for (const QString& id : spec.isPinned == true ? plan.pinned() : QStringList()) {
        spec.titlesNearby << plan.chart(id).title;
    }
    const std::vector<QColor> colors = colorsOfGroups(plan, palette);
    for (PlannedCurve& planned : plan.curvesOf(chart)) {
        const RunGroup& group = plan.groups()[planned.group];
        Curve& curve = spec.curves.emplace_back(
            Curve{std::move(planned.recipe), group.name, planned.variant, colors[planned.group]});
        for (const std::size_t run : group.members) {
            curve.runIds << plan.runs()[run].run.id;
        }
    }
    if (spec.curves.empty()) {
        spec.excuse = isByMetric ? Tr::tr("No run that has this also logs “%1”.").arg(settings.xMetric)
                      : settings.xAxis == XAxis::Steps
                          ? Tr::tr("No run has all of these tags.")
                          : Tr::tr("These logs have no times. Choose another x axis.");
    }
    return spec;
}

ChartOptions optionsOf(const MetricsSettings& settings) {
    const Smoothing smoothing = settings.smoothsByWindow
                                    ? Smoothing{.window = settings.smoothingWindow}
                                    : Smoothing{.weight = std::min(settings.smoothingWeight, 0.999)};
    return {smoothing,     settings.logY,           settings.ignoreOutliers,
            settings.logX, settings.hideSuperseded, settings.linkZoom};
}

} // namespace stepwatch
