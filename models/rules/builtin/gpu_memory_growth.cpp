#include "models/rules/load_survey.h"
#include "models/rules/rule.h"

using namespace Qt::StringLiterals;

namespace stepwatch::gpu_memory_growth_rule {

namespace {

const Field kPercent = Rule::threshold("percent", "5", QT_TRANSLATE_NOOP("Field", "Growth (%)"));

class GpuMemoryGrowth : public Rule {
    Q_DECLARE_TR_FUNCTIONS(GpuMemoryGrowth)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        // A caching allocator grows at first and then in rare leaps, so the first part is left out, and every
        // later one must rise.
        constexpr std::size_t kParts = 8;
        const LoadSurvey survey(evidence);
        Verdict verdict{.need = survey.need()};
        for (const Device* gpu : survey.gpus()) {
            const Reading reading = (*gpu)[Reading::Memory] ? Reading::Memory : Reading::MemoryShare;
            const std::vector<double> used = survey.values(*gpu, reading, setting(LoadSurvey::patience()));
            if (used.empty() || gpu->use == Device::Use::Shared) {
                continue;
            }
            std::vector<double> peaks;
            for (std::size_t part = 2; part < kParts; ++part) {
                peaks.push_back(std::ranges::max(
                    std::span(used).subspan(part * used.size() / kParts, used.size() / kParts)));
            }
            if (std::ranges::adjacent_find(peaks, std::greater_equal()) == peaks.end() &&
                peaks.back() > peaks.front() * (1 + setting(kPercent) / 100)) {
                verdict.findings.push_back(
                    {survey.placeOf(*gpu, reading),
                     tr("The memory in use on %1 keeps growing: from %2 to %3 %4.")
                         .arg(LoadSurvey::nameOf(*gpu), number(peaks.front()), number(peaks.back()),
                              reading == Reading::Memory ? u"MiB"_s : u"%"_s),
                     tr("Look for tensors that are kept from step to step, such as a loss that is summed "
                        "without .item().")});
            }
        }
        return verdict;
    }
};

const RuleRegistration<GpuMemoryGrowth>
    kRegistration({"gpu_memory_growth",
                   QT_TRANSLATE_NOOP("Field", "GPU memory growth"),
                   QT_TRANSLATE_NOOP("Field", "The memory in use on a GPU rises throughout the run."),
                   Severity::Warning,
                   {kPercent, LoadSurvey::patience()}});

} // namespace

} // namespace stepwatch::gpu_memory_growth_rule
