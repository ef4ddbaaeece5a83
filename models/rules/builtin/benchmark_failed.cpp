#include "models/performance/benchmark_results.h"
#include "models/rules/rule.h"

namespace stepwatch::benchmark_failed_rule {
namespace {

class BenchmarkFailed : public Rule {
    Q_DECLARE_TR_FUNCTIONS(BenchmarkFailed)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        Verdict verdict;
        for (const MethodResults& results :
             BenchmarkResults::byMethod({evidence.executions.begin(), evidence.executions.end()})) {
            const auto judged = std::ranges::count_if(results.executions, &Execution::hasSummary);
            if (judged == results.passedCount()) {
                continue;
            }
            const auto missed = std::ranges::find_if(
                results.measurements, [](const Measurement& each) { return each.missedBounds > 0; });
            const QString cause = missed == results.measurements.end()
                                      ? tr("it raised an exception")
                                      : tr("%1 is out of its bounds, at a mean of %2")
                                            .arg(missed->name, number(missed->mean()));
            verdict.findings.push_back(
                {{{results.method}, 0, Finding::Place::Kind::Benchmark},
                 tr("%1 failed %2 of %3 trials: %4.")
                     .arg(results.method, QString::number(judged - results.passedCount()),
                          QString::number(judged), cause),
                 tr("Look at its trials and their logs.")});
        }
        return verdict;
    }
};

const RuleRegistration<BenchmarkFailed>
    kRegistration({"benchmark_failed",
                   QT_TRANSLATE_NOOP("Field", "Benchmark failed"),
                   QT_TRANSLATE_NOOP("Field", "A method of PerfZero missed a bound or raised an exception."),
                   Severity::Serious,
                   {}});

} // namespace
} // namespace stepwatch::benchmark_failed_rule
