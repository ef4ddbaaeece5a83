#include "models/rules/load_survey.h"
#include "models/rules/rule.h"

#include <numeric>

namespace stepwatch {

namespace {

const Field kPercent = Rule::threshold("percent", "70", QT_TRANSLATE_NOOP("Field", "Utilisation below (%)"),
                                       QT_TRANSLATE_NOOP("Field", "For 95 % of the time."));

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
            if (!loads.empty() && loads[loads.size() * 95 / 100] < setting(kPercent)) {
                verdict.findings.push_back(
                    {survey.placeOf(*gpu, Reading::Load),
                     tr("%1 has been %2 busy on average, and hardly ever above %3.")
                         .arg(LoadSurvey::nameOf(*gpu),
                              percent(std::reduce(loads.begin(), loads.end()) / 100 / double(loads.size())),
                              percent(loads[loads.size() * 95 / 100] / 100)),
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
                   {kPercent, LoadSurvey::patience()}});

} // namespace

} // namespace stepwatch
