#include "models/rules/load_survey.h"
#include "models/rules/rule.h"

#include <numeric>

namespace stepwatch::gpu_imbalance_rule {

namespace {

const Field kShare =
    Rule::threshold("share", "0.5", QT_TRANSLATE_NOOP("Field", "Below this share of the busiest"));

class GpuImbalance : public Rule {
    Q_DECLARE_TR_FUNCTIONS(GpuImbalance)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        const LoadSurvey survey(evidence);
        std::vector<std::pair<double, const Device*>> means;
        for (const Device* gpu : survey.gpus()) {
            // The load of one that is shared may be anyone's.
            const bool counts = gpu->use != Device::Use::Shared;
            if (const std::vector<double> loads =
                    survey.values(*gpu, Reading::Load, setting(LoadSurvey::patience()));
                counts && !loads.empty()) {
                means.emplace_back(std::reduce(loads.begin(), loads.end()) / double(loads.size()), gpu);
            }
        }
        std::ranges::stable_sort(means, {}, &std::pair<double, const Device*>::first);
        Verdict verdict{.need = survey.need()};
        for (const auto& [mean, gpu] : means) {
            if (const auto& [most, busiest] = means.back();
                mean < setting(kShare) * most && most - mean > 10) {
                verdict.findings.push_back({survey.placeOf(*gpu, Reading::Load),
                                            tr("%1 has been %2 busy on average, against %3 for %4.")
                                                .arg(LoadSurvey::nameOf(*gpu), percent(mean / 100),
                                                     percent(most / 100), LoadSurvey::nameOf(*busiest)),
                                            tr("Check that every worker gets batches of the same size, and "
                                               "prefer DistributedDataParallel to DataParallel.")});
            }
        }
        return verdict;
    }
};

const RuleRegistration<GpuImbalance>
    kRegistration({"gpu_imbalance",
                   QT_TRANSLATE_NOOP("Field", "GPU imbalance"),
                   QT_TRANSLATE_NOOP("Field", "One GPU of the run does far less than another."),
                   Severity::Warning,
                   {kShare, LoadSurvey::patience()}});

} // namespace

} // namespace stepwatch::gpu_imbalance_rule
