#include "models/rules/load_survey.h"
#include "models/rules/rule.h"

#include <numeric>

namespace stepwatch::low_gpu_utilization_rule {

namespace {

const Field kPercent = Rule::threshold("percent", "70", QT_TRANSLATE_NOOP("Field", "Utilisation below (%)"),
                                       QT_TRANSLATE_NOOP("Field", "For 95 % of the time."));

const Field kMean = Rule::threshold("mean", "40", QT_TRANSLATE_NOOP("Field", "Or on average below (%)"));

class LowGpuUtilization : public Rule {
    Q_DECLARE_TR_FUNCTIONS(LowGpuUtilization)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        const LoadSurvey survey(evidence);
        Verdict verdict{.need = survey.need()};
        for (const Device* gpu : survey.gpus()) {
            std::vector<double> loads = survey.values(*gpu, Reading::Load, setting(LoadSurvey::patience()));
            std::ranges::sort(loads);
            if (loads.empty()) {
                continue;
            }
            const double mean = std::reduce(loads.begin(), loads.end()) / double(loads.size());
            if (const double high = loads[loads.size() * 95 / 100];
                high < setting(kPercent) || mean < setting(kMean)) {
                verdict.findings.push_back(
                    {survey.placeOf(*gpu, Reading::Load),
                     (high < setting(kPercent)
                          ? tr("%1 has been %2 busy on average, and hardly ever above %3.")
                          : tr("%1 has been %2 busy on average, in bursts of up to %3."))
                         .arg(LoadSurvey::nameOf(*gpu), percent(mean / 100), percent(high / 100)),
                     tr("Try larger batches, and profile the run to see what the GPU waits for.")});
            }
        }
        return verdict;
    }
};

const RuleRegistration<LowGpuUtilization>
    kRegistration({"low_gpu_utilization",
                   QT_TRANSLATE_NOOP("Field", "Low GPU utilisation"),
                   QT_TRANSLATE_NOOP("Field", "A GPU of the run is hardly ever kept busy."),
                   Severity::Warning,
                   {kPercent, kMean, LoadSurvey::patience()}});

} // namespace

} // namespace stepwatch::low_gpu_utilization_rule
