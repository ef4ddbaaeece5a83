#pragma once

#include <QString>

#include <optional>

namespace stepwatch {

enum class RunState { Queued, Running, Finished, Failed, Stopped, Unknown };

struct RunStatus {
    /// Why the state is unknown only for now: the link to its host is down, or its backend does not answer.
    enum class Silence { None, Link, Backend };

    /// What is known to have ended a run from outside. `detail` then says so. `Told` is any other cause that
    /// its scheduler names.
    enum class Ending { Unknown, TimeLimit, MemoryLimit, Preemption, Machine, Told };

    RunState state = RunState::Unknown;
    std::optional<int> exitCode;
    /// A sentence for states that need explaining, such as a machine that restarted under the run.
    QString detail;
    Silence silence = Silence::None;
    Ending ending = Ending::Unknown;
    /// Just before it ended, the kernel killed some process of its host for want of memory.
    bool sawMemoryKill = false;
    /// It was asked to stop, and has yet to.
    bool isStopping = false;
    /// Its state is unknown, but nothing of it runs.
    bool isGone = false;

    bool isActive() const { return state == RunState::Queued || state == RunState::Running; }
    bool mayGoOn() const { return isActive() || silence != Silence::None; }
    bool canResume() const { return state == RunState::Failed || state == RunState::Stopped || isGone; }
    bool operator==(const RunStatus&) const = default;
};

/// The word that JSON output uses: `running`.
QString stateName(RunState state);
/// For people: "Running", "Failed (exit 3)".
QString describe(const RunStatus& status);

} // namespace stepwatch
