#include "models/formats/wandb/step_metrics.h"

#include "models/formats/events/wire.h"

namespace stepwatch::wandb {

StepMetrics::Metric& StepMetrics::named(std::string_view name) {
    auto& [storedName, metric] = *m_metrics.try_emplace(std::string(name)).first;
    metric.m_name = storedName;
    return metric;
}

void StepMetrics::define(std::string_view record) {
    const std::string_view name = wire::last(record, 1);
    const std::string_view glob = wire::last(record, 2);
    const std::string_view axisName = wire::last(record, 4);
    const Metric* axis = axisName.empty() ? nullptr : &named(axisName);
    // A second definition adds to the first, unless it says `overwrite`, which is all that its field 9 holds.
    const bool replacesAxis = axis != nullptr || !wire::last(record, 9).empty();
    if (!name.empty()) {
        Metric& metric = named(name);
        metric.m_axis = replacesAxis || !metric.m_isDefinedByName ? axis : metric.m_axis;
        metric.m_isDefinedByName = true;
    } else if (glob.ends_with('*')) {
        const Metric*& known = m_axesByPrefix[std::string(glob.substr(0, glob.size() - 1))];
        known = replacesAxis ? axis : known;
        ++m_globChanges;
    }
}

void StepMetrics::matchGlobs(Metric& metric) const {
    metric.m_globChanges = m_globChanges;
    // From the shortest, so that the longest wins.
    for (std::size_t length = 0; length <= metric.m_name.size() && !metric.m_isDefinedByName; ++length) {
        if (const auto glob = m_axesByPrefix.find(metric.m_name.substr(0, length));
            glob != m_axesByPrefix.end()) {
            metric.m_axis = glob->second;
        }
    }
}

} // namespace stepwatch::wandb
