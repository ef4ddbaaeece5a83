#pragma once

#include <QtGlobal>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace stepwatch::wandb {

/// What the script has said with `define_metric`: which metric is the x axis of which.
class StepMetrics {
public:
    class Metric {
    public:
        /// Its latest value that could be a step.
        std::optional<qint64> latest;

    private:
        friend StepMetrics;

        std::string_view m_name;
        bool m_isDefinedByName = false;
        const Metric* m_axis = nullptr;
        /// How often the globs had changed when they gave it that axis.
        quint64 m_globChanges = 0;
    };

    /// Nested keys are joined with dots. The reference stays valid.
    Metric& named(std::string_view name);
    /// From a record of that kind.
    void define(std::string_view record);

    /// The latest value of its step metric, if it has one that was logged.
    std::optional<qint64> stepOf(Metric& metric) {
        if (metric.m_globChanges != m_globChanges) [[unlikely]] {
            matchGlobs(metric);
        }
        return metric.m_axis != nullptr ? metric.m_axis->latest : std::nullopt;
    }

private:
    void matchGlobs(Metric& metric) const;

    std::map<std::string, Metric, std::less<>> m_metrics;
    /// By the glob without its star. Null for one that names no step metric.
    std::map<std::string, const Metric*, std::less<>> m_axesByPrefix;
    quint64 m_globChanges = 0;
};

} // namespace stepwatch::wandb
