#include "models/runs/tracked_run.h"

#include "models/base/tr.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

std::optional<RunStatus> recordedStatus(const TrackerFacts& facts) {
    switch (facts.end) {
    case TrackerFacts::End::Finished:
        return RunStatus{RunState::Finished, facts.exitCode, facts.detail};
    case TrackerFacts::End::Failed:
        return RunStatus{.state = RunState::Failed,
                         .exitCode = facts.exitCode,
                         .detail = facts.detail,
                         .ending =
                             facts.detail.isEmpty() ? RunStatus::Ending::Unknown : RunStatus::Ending::Told};
    case TrackerFacts::End::Killed:
        return RunStatus{RunState::Stopped, facts.exitCode, facts.detail};
    case TrackerFacts::End::NotYet:
        return RunStatus{.state = RunState::Running, .detail = facts.detail};
    case TrackerFacts::End::NotBegun:
        return RunStatus{.state = RunState::Queued, .detail = facts.detail};
    case TrackerFacts::End::None:
        break;
    }
    return std::nullopt;
}

std::optional<RunStatus> statusOf(const RunSnapshot& run) {
    return run.launched ? run.launched->status : recordedStatus(run.data->tracked);
}

QStringList describe(const TrackerFacts& facts) {
    QStringList lines;
    for (const auto& [line, fact] : {std::pair(Tr::tr("Logged with %1"), facts.tracker),
                                     {Tr::tr("Project: %1"), facts.project},
                                     {Tr::tr("Group: %1"), facts.group},
                                     {Tr::tr("Tags: %1"), facts.tags.join(u", "_s)}}) {
        if (!fact.isEmpty()) {
            lines << line.arg(fact.simplified());
        }
    }
    return lines;
}

} // namespace stepwatch
