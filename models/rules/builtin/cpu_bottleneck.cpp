#include "models/rules/host_bottleneck.h"

namespace stepwatch::cpu_bottleneck_rule {

namespace {

const Field kHost = Rule::threshold("cpu", "90", QT_TRANSLATE_NOOP("Field", "CPU above (%)"));

class CpuBottleneck : public HostBottleneck {
    Q_DECLARE_TR_FUNCTIONS(CpuBottleneck)

public:
    using HostBottleneck::HostBottleneck;

    Verdict examine(const Evidence& evidence) override {
        return judge(
            evidence, Reading::Load, kHost,
            tr("For %2 of the time, %1 has been below %3 while the CPU of the whole machine was above %4."),
            tr("Unless other jobs cause that load, prepare the data beforehand or on the GPU, or ask for "
               "more cores."));
    }
};

const RuleRegistration<CpuBottleneck>
    kRegistration({"cpu_bottleneck", QT_TRANSLATE_NOOP("Field", "CPU bottleneck"),
                   QT_TRANSLATE_NOOP("Field", "A GPU waits while the processor is fully busy."),
                   Severity::Warning, HostBottleneck::fieldsWith(kHost)});

} // namespace

} // namespace stepwatch::cpu_bottleneck_rule
