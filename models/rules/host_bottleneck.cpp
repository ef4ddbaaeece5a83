#include "models/rules/host_bottleneck.h"

#include "models/rules/load_survey.h"

namespace stepwatch {

namespace {

// Functions, since rules register themselves before main().

const Field& gpuBelow() {
    static const Field kGpu = Rule::threshold("gpu", "50", QT_TRANSLATE_NOOP("Field", "GPU below (%)"));
    return kGpu;
}

const Field& leastPercent() {
    static const Field kPercent =
        Rule::threshold("percent", "50", QT_TRANSLATE_NOOP("Field", "For this much of the time (%)"));
    return kPercent;
}

} // namespace

Fields HostBottleneck::fieldsWith(const Field& hostAbove) {
    return {gpuBelow(), hostAbove, leastPercent(), LoadSurvey::patience()};
}

Verdict HostBottleneck::judge(const Evidence& evidence, Reading reading, const Field& hostAbove,
                              const QString& message, const QString& advice) const {
    const LoadSurvey survey(evidence);
    Verdict verdict{.need = survey.need()};
    for (const Device* gpu : survey.gpus()) {
        const double share = survey.shareHeldUp(*gpu, setting(gpuBelow()), reading, setting(hostAbove),
                                                setting(LoadSurvey::patience()));
        if (100 * share > setting(leastPercent())) {
            verdict.findings.push_back(
                {survey.placeOf(*gpu, Reading::Load),
                 message.arg(LoadSurvey::nameOf(*gpu), percent(share), percent(setting(gpuBelow()) / 100),
                             percent(setting(hostAbove) / 100)),
                 advice});
        }
    }
    return verdict;
}

} // namespace stepwatch
