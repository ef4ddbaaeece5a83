#include "models/rules/rule.h"

namespace stepwatch::slow_startup_rule {

namespace {

const Field kSeconds =
    Rule::threshold("seconds", "1200", QT_TRANSLATE_NOOP("Field", "Until the first step (s)"));

class SlowStartup : public Rule {
    Q_DECLARE_TR_FUNCTIONS(SlowStartup)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        // Our sampler begins with the job, and so after any time in a queue.
        const auto machine = std::ranges::find_if(evidence.devices, [](const Device& device) {
            return device.name == u"cpu" && device[Reading::Load];
        });
        const SeriesPtr& steps = evidence.stepTimes.total;
        if (machine == evidence.devices.end() || !steps) {
            return {.need = steps ? tr("Launch the run from Stepwatch, which records when it began.")
                                  : tr("Turn on Record tensors, or give the run a profiler config.")};
        }
        const std::optional<ValueRange> logged = evidence.data.timeSpan();
        const double seconds =
            std::min(steps->earliestTime(), logged ? logged->lowest : steps->earliestTime()) -
            machine->timeSpan().lowest / 1000;
        if (!std::isfinite(seconds) || seconds <= setting(kSeconds)) {
            return {};
        }
        return {{{{{machine->readings.at(Reading::Load).key.metric, machine->host, Mode::None, machine->name},
                   steps->lowestStep(),
                   Finding::Place::Kind::Sample},
                  tr("The first step came %1 min after the job began.").arg(number(seconds / 60)),
                  tr("Look at the Console for downloads, the preparation of data or compilation, and cache "
                     "what they make.")}}};
    }
};

const RuleRegistration<SlowStartup>
    kRegistration({"slow_startup",
                   QT_TRANSLATE_NOOP("Field", "Slow start-up"),
                   QT_TRANSLATE_NOOP("Field", "A launched job takes very long to reach its first step."),
                   Severity::Warning,
                   {kSeconds}});

} // namespace

} // namespace stepwatch::slow_startup_rule
