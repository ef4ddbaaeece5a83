#include "models/rules/rule_runner.h"

#include "models/watch/run_catalog.h"

#include <QDateTime>

namespace stepwatch {

namespace {

/// Those of one subject become one, with the earliest as its evidence.
void foldInto(std::vector<Finding>& folded, std::vector<Finding> findings, const RuleKind& kind) {
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) { return finding.evidence.step; });
    for (Finding& finding : findings) {
        finding.rule = kind.key();
        finding.severity = finding.isMinor ? Severity::Warning : kind.severity;
        if (const auto same = std::ranges::find(folded, finding.identity(), &Finding::identity);
            same != folded.end()) {
            same->others.push_back(finding.evidence);
        } else {
            folded.push_back(std::move(finding));
        }
    }
}

} // namespace

void RuleRunner::WarmUp::add(const Point& point) {
    // Later rises are those of a cyclic schedule.
    constexpr int kSettled = 3;
    if (!first || (point.value > peak.value && (after < kSettled || peak.value == 0))) {
        first = first.value_or(point);
        peak = point;
        after = 0;
    } else if (point.step != peak.step) {
        after = std::min(after + 1, kSettled);
    }
}

RuleRunner::Outcome RuleRunner::advance(const Run& run, const RuleSettings& settings,
                                        const TensorScan::Limits& limits) {
    Outcome outcome{.hasMore = m_scan.advance(run, limits)};
    Diagnosis& diagnosis = outcome.diagnosis;
    diagnosis.tensors = m_scan.result();
    Evidence evidence = evidenceOf(run);
    evidence.devices = devicesOf(*run.data);
    evidence.stepTimes = stepTimesOf(run, limits.stop);
    if (const auto summaries = run.data->documentsOf(Document::Kind::BenchmarkSummary);
        std::exchange(m_summaries, summaries) != summaries) {
        m_executions = readExecutions(*run.source, *run.data);
    }
    evidence.executions = m_executions;
    for (const RuleKind& kind : ruleKinds()) {
        if (!settings.isEnabled(kind.key())) {
            continue;
        }
        Running& running = m_rules[kind.key()];
        if (const Json& own = settings.json()[kind.key()]; !running.rule || running.settings != own) {
            running = {kind.create(own), own};
        }
        Verdict verdict = running.rule->examine(evidence);
        foldInto(diagnosis.findings, std::move(verdict.findings), kind);
        if (!verdict.need.isEmpty()) {
            diagnosis.needs.push_back({kind.key(), verdict.need});
        }
    }
    std::ranges::stable_sort(diagnosis.findings, {}, [](const Finding& finding) {
        return std::pair(finding.severity != Severity::Serious, finding.evidence.step);
    });
    return outcome;
}

StepTimes RuleRunner::stepTimesOf(const Run& run, const std::stop_token& stop) {
    const qint64 mostBytes = qint64{run.source->traits().isCostly ? 8 : 32} << 20;
    if (StepTimes logged = StepTimes::of(*run.data); logged.total) {
        return logged;
    }
    // The latest timelines, as far as they are small enough to be read unasked.
    std::vector<Document> timelines = run.data->documentsOf(Document::Kind::Trace);
    const auto isOfSteps = [](const Document& each) { return each.path.contains(u"pythontimeline"); };
    const bool hasSteps = std::ranges::any_of(timelines, isOfSteps);
    std::erase_if(timelines, [&](const Document& each) {
        return hasSteps ? !isOfSteps(each)
                        : !each.path.contains(u"trace.json") || each.path.contains(u"/plugins/");
    });
    std::ranges::sort(timelines, std::greater(), &Document::modifiedNs);
    qint64 bytes = 0;
    std::erase_if(timelines, [&](const Document& each) {
        return std::exchange(bytes, bytes + each.size) > mostBytes || each.size > 2 * mostBytes;
    });
    if (timelines != m_timelines) {
        m_tracedSteps = StepTimes::of(m_cache.read(*run.source, timelines, stop));
        if (!run.launched || !run.launched->status.isActive()) { // hardly any will be needed again
            m_cache = {};
        }
        m_timelines = stop.stop_requested() ? std::vector<Document>() : timelines;
    }
    return m_tracedSteps;
}

Evidence RuleRunner::evidenceOf(const Run& run) {
    Evidence evidence{*run.data, *m_scan.result()};
    evidence.now = static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000;
    // Time in a queue is no silence. Nor can a later attempt be blamed for the pause before it.
    const int attempt = run.launched ? run.launched->attempt : 1;
    const bool isFirstLook = m_attempt == 0;
    if (!run.launched || run.launched->status.state != RunState::Running) {
        m_runningSince.reset();
    } else if (!m_runningSince || attempt != m_attempt) {
        m_runningSince = isFirstLook && attempt == 1 ? 0 : evidence.now;
    }
    m_attempt = attempt;
    evidence.runningSince = m_runningSince;

    m_roles.resize(run.data->scalars.size());
    for (auto known = m_roles.begin(); const ScalarEntry& entry : run.data->scalars) {
        if (known->first != entry.key) {
            *known = {entry.key, roleOfMetric(entry.key)};
        }
        switch (known++->second) {
        case MetricRole::TrainingLoss:
            evidence.trainingLosses.push_back(&entry);
            break;
        case MetricRole::ValidationLoss:
            evidence.validationLosses.push_back(&entry);
            break;
        case MetricRole::GradientNorm:
            evidence.gradientNorms.push_back(&entry);
            break;
        case MetricRole::LearningRate:
            evidence.learningRates.push_back(&entry);
            if (const WarmUp& warmUp = m_warmUps.catchUp(entry); warmUp.peak.value > warmUp.first->value) {
                evidence.warmUpEnd =
                    std::max(evidence.warmUpEnd,
                             warmUp.after == 0 ? std::numeric_limits<qint64>::max() : warmUp.peak.step);
            }
            break;
        case MetricRole::Other:
            break;
        }
    }
    evidence.keepPreferredLosses();
    return evidence;
}

} // namespace stepwatch
