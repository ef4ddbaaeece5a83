#include "models/rules/host_bottleneck.h"

namespace stepwatch::io_bottleneck_rule {

namespace {

const Field kHost = Rule::threshold("io", "20", QT_TRANSLATE_NOOP("Field", "I/O wait above (%)"));

class IoBottleneck : public HostBottleneck {
    Q_DECLARE_TR_FUNCTIONS(IoBottleneck)

public:
    using HostBottleneck::HostBottleneck;

    Verdict examine(const Evidence& evidence) override {
        return judge(
            evidence, Reading::IoWait, kHost,
            tr("For %2 of the time, %1 has been below %3 while more than %4 of the CPU waited for a disk."),
            tr("Copy the data to a local disk, pack small files together, or prefetch more."));
    }
};

const RuleRegistration<IoBottleneck>
    kRegistration({"io_bottleneck", QT_TRANSLATE_NOOP("Field", "I/O bottleneck"),
                   QT_TRANSLATE_NOOP("Field", "A GPU waits while the processor waits for a disk."),
                   Severity::Warning, HostBottleneck::fieldsWith(kHost)});

} // namespace

} // namespace stepwatch::io_bottleneck_rule
