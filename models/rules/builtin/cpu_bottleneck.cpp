#include "models/rules/load_survey.h"
#include "models/rules/rule.h"

namespace stepwatch {

namespace {

const Field kGpu = Rule::threshold("gpu", "50", QT_TRANSLATE_NOOP("Field", "GPU below (%)"));
const Field kHost = Rule::threshold("cpu", "90", QT_TRANSLATE_NOOP("Field", "CPU above (%)"));
const Field kPercent =
    Rule::threshold("percent", "50", QT_TRANSLATE_NOOP("Field", "For this much of the time (%)"));

class CpuBottleneck : public Rule {
    Q_DECLARE_TR_FUNCTIONS(CpuBottleneck)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        const LoadSurvey survey(evidence);
        Verdict verdict{.need = survey.need()};
        for (const Device* gpu : survey.gpus()) {
            const double share = survey.shareHeldUp(*gpu, setting(kGpu), Reading::Load, setting(kHost),
                                                    setting(LoadSurvey::patience()));
            if (100 * share > setting(kPercent)) {
                verdict.findings.push_back(
                    {survey.placeOf(*gpu, Reading::Load),
                     tr("For %2 of the time, %1 has been below %3 while the CPU of the whole machine was "
                        "above %4.")
                         .arg(LoadSurvey::nameOf(*gpu), percent(share), percent(setting(kGpu) / 100),
                              percent(setting(kHost) / 100)),
                     tr("Unless other jobs cause that load, prepare the data beforehand or on the GPU, or "
                        "ask for more cores.")});
            }
        }
        return verdict;
    }
};

const RuleRegistration<CpuBottleneck>
    kRegistration({"cpu_bottleneck",
                   QT_TRANSLATE_NOOP("Field", "CPU bottleneck"),
                   QT_TRANSLATE_NOOP("Field", "A GPU waits while the processor is fully busy."),
                   Severity::Warning,
                   {kGpu, kHost, kPercent, LoadSurvey::patience()}});

} // namespace

} // namespace stepwatch
