#include "widgets/metrics/plan_charts.h"

#include "models/base/tr.h"
#include "widgets/common/run_view.h"

namespace stepwatch {

std::vector<QColor> colorsOfGroups(const ChartPlan& plan, const QPalette& palette) {
    std::vector<QColor> colors;
    for (const RunChoice& choice : colorsOfGroups(plan.groups(), plan.runs())) {
        colors.push_back(colorOfChoice(choice, palette));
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
    return {settings.smoothing(), settings.logY,           settings.ignoreOutliers,
            settings.logX,        settings.hideSuperseded, settings.linkZoom};
}

} // namespace stepwatch
