#include "models/launch/process_tree.h"

#include "models/sources/local_source.h"

#include <QDeadlineTimer>
#include <QSet>

#include <csignal>
#include <set>
#include <sys/syscall.h>
#include <thread>
#include <unistd.h>

using namespace std::chrono_literals;

namespace stepwatch {
namespace {

constexpr auto kPollInterval = 25ms;
/// A process that holds much GPU memory takes seconds to die.
constexpr auto kKillTimeout = 20s;

/// Follows the processes of one run. While the start script lives they all descend from it. If it was killed,
/// those that lost their parent are still known by their session, or from an earlier look.
class ProcessTree {
public:
    explicit ProcessTree(const Journal& journal) : m_supervisor(*journal.supervisor), m_known{m_supervisor} {
        if (journal.job) {
            m_known.insert(*journal.job);
        }
    }

    /// A process can fork and end between two entries of /proc, so one empty look proves nothing.
    std::vector<ProcessId> members() {
        std::vector<ProcessId> found = look();
        return found.empty() ? look() : found;
    }

private:
    std::vector<ProcessId> look() {
        std::vector<Process> others = liveProcesses(LocalSource());
        std::vector<ProcessId> found;
        QSet<qint64> pids;
        // The session's number is the script's pid, which is not reused while one of ours is in the session.
        bool ownsSession = false;
        const auto adopt = [&](const Process& process) {
            const bool isInSession = process.session == m_supervisor.pid;
            if (!m_known.contains(process.id) && !pids.contains(process.parentPid) &&
                !(ownsSession && isInSession)) {
                return false;
            }
            ownsSession = ownsSession || isInSession;
            pids.insert(process.id.pid);
            m_known.insert(process.id);
            if (process.id != m_supervisor && process.id.pid != getpid()) { // a job may stop itself
                found.push_back(process.id);
            }
            return true;
        };
        while (std::erase_if(others, adopt) > 0) {
        }
        return found;
    }

    ProcessId m_supervisor;
    std::set<ProcessId> m_known;
};

} // namespace

std::vector<ProcessId> endProcessTree(const Journal& journal, std::chrono::milliseconds grace) {
    ProcessTree tree(journal);
    // Only once, so that what a job starts in order to save its work is left to finish.
    for (const ProcessId& process : tree.members()) {
        sendSignal(process, SIGTERM);
        sendSignal(process, SIGCONT);
    }
    const QDeadlineTimer patience(grace);
    const QDeadlineTimer limit(grace + kKillTimeout);
    for (;;) {
        std::this_thread::sleep_for(kPollInterval);
        std::vector<ProcessId> remaining = tree.members();
        if (remaining.empty() || limit.hasExpired()) {
            return remaining;
        }
        if (patience.hasExpired()) {
            for (const ProcessId& process : remaining) {
                sendSignal(process, SIGKILL);
            }
        }
    }
}

void sendSignal(const ProcessId& process, int number) {
    // A pidfd stays with its process, so the pid cannot change hands between the check and the signal.
    const auto pid = static_cast<pid_t>(process.pid);
    const auto handle = static_cast<int>(syscall(SYS_pidfd_open, pid, 0));
    if (isAlive(LocalSource(), process)) {
        if (handle >= 0) {
            syscall(SYS_pidfd_send_signal, handle, number, nullptr, 0);
        } else { // before Linux 5.3
            kill(pid, number);
        }
    }
    if (handle >= 0) {
        close(handle);
    }
}

} // namespace stepwatch
