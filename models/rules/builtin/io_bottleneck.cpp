#include "models/rules/load_survey.h"
#include "models/rules/rule.h"

namespace stepwatch {

namespace {

const Field kGpu = Rule::threshold("gpu", "50", QT_TRANSLATE_NOOP("Field", "GPU below (%)"));
const Field kHost = Rule::threshold("io", "20", QT_TRANSLATE_NOOP("Field", "I/O wait above (%)"));
const Field kPercent =
    Rule::threshold("percent", "50", QT_TRANSLATE_NOOP("Field", "For this much of the time (%)"));

class IoBottleneck : public Rule {
    Q_DECLARE_TR_FUNCTIONS(IoBottleneck)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        const LoadSurvey survey(evidence);
        Verdict verdict{.need = survey.need()};
        for (const Device* gpu : survey.gpus()) {
            const double share = survey.shareHeldUp(*gpu, setting(kGpu), Reading::IoWait, setting(kHost),
                                                    setting(LoadSurvey::patience()));
            if (100 * share > setting(kPercent)) {
                verdict.findings.push_back(
                    {survey.placeOf(*gpu, Reading::Load),
                     tr("For %2 of the time, %1 has been below %3 while more than %4 of the CPU waited for a "
                        "disk.")
                         .arg(LoadSurvey::nameOf(*gpu), percent(share), percent(setting(kGpu) / 100),
                              percent(setting(kHost) / 100)),
                     tr("Copy the data to a local disk, pack small files together, or prefetch more.")});
            }
        }
        return verdict;
    }
};

const RuleRegistration<IoBottleneck>
    kRegistration({"io_bottleneck",
                   QT_TRANSLATE_NOOP("Field", "I/O bottleneck"),
                   QT_TRANSLATE_NOOP("Field", "A GPU waits while the processor waits for a disk."),
                   Severity::Warning,
                   {kGpu, kHost, kPercent, LoadSurvey::patience()}});

} // namespace

} // namespace stepwatch
