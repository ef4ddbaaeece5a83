#include "models/rules/rule_runner.h"

#include "models/rules/story.h"
#include "models/runs/hparams.h"
#include "models/runs/tracked_run.h"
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
    m_checks.update(*run.source, run.data->documentsOf(Document::Kind::HookChecks));
    Evidence evidence = evidenceOf(run);
    evidence.learning = learningOf(evidence);
    evidence.failure = failureOf(run);
    evidence.devices = devicesOf(*run.data);
    evidence.trained = evidence.devices.empty() ? std::nullopt : run.data->timeSpan();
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
    diagnosis.findings = storiesOf(std::move(diagnosis.findings));
    return outcome;
}

Learning RuleRunner::learningOf(const Evidence& evidence) {
    if (evidence.hasMovingTarget) {
        return {};
    }
    Learning learning = Learning::of(m_checks["loss"], evidence.warmUpEnd);
    for (const ScalarEntry* loss :
         evidence.hookTrainingLosses.empty() ? evidence.trainingLosses : evidence.hookTrainingLosses) {
        if (const Trend& trend = m_losses.catchUp(*loss); trend.size() >= 8 && trend.start() != 0) {
            const Trend::Stretch late = trend.over(trend.size() - trend.size() / 4, trend.size());
            const double start = std::max(trend.start(), trend.over(0, 1).mean);
            learning.fall = std::fmax(learning.fall, (start - late.mean) / std::abs(start));
        }
    }
    return learning;
}

const RunFailure* RuleRunner::failureOf(const Run& run) {
    const RunStatus status =
        run.launched ? run.launched->status : recordedStatus(run.data->tracked).value_or(RunStatus());
    if (status.state != RunState::Failed) {
        m_failure.reset();
    } else if (const std::pair failed(status, m_attempt); !m_failure || m_failed != failed) {
        m_failure = run.launched
                        ? readFailure(run.source, run.location, *run.launched, secretsOf(run))
                        : readRecordedFailure(run.source, run.data->consoleFiles, status, secretsOf(run));
        m_failed = run.source->isConnected() ? failed : std::pair<RunStatus, int>();
    }
    return m_failure ? &*m_failure : nullptr;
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
    Evidence evidence{*run.data, *m_scan.result(), m_checks};
    evidence.hasMovingTarget = m_checks.standing("moving_target") != nullptr;
    evidence.now = clockNow();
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
        case MetricRole::ValidationScore:
            evidence.validationScores.push_back(&entry);
            break;
        case MetricRole::Return:
            evidence.hasMovingTarget = true;
            break;
        case MetricRole::Other:
            break;
        }
    }
    evidence.keepPreferredLosses();
    return evidence;
}

} // namespace stepwatch
