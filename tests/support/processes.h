#pragma once

#include "models/config/run/run_file.h"
#include "models/launch/process_table.h"
#include "models/launch/run_folder.h"

/// Generous, since it is only ever waited out on a failure.
#define BECOMES(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30'000)

/// For the tests that launch.
namespace stepwatch::test {

struct Process {
    ProcessId id;
    qint64 parent = 0;
    qint64 session = 0;
};

/// Without zombies.
std::vector<Process> liveProcesses();
/// All zeros if it is not alive.
ProcessId idOf(qint64 pid);
/// Those that a run has started, as their environment tells.
int processesOfRun(const QString& folder);

/// Empty if it cannot be read. All test hosts see this machine's files, so a host in the path is passed over.
QString textOf(const QString& path);
/// A run of `sh -c script`, with these further members in the quoting of json().
RunFile scriptOf(const QString& script, const QString& members = {});
/// A script that does one thing as the chief, and another as any other process.
QString byRole(const QString& chief, const QString& others);
LaunchedRun runAt(const QString& folder);
RunStatus statusOf(const QString& folder);
/// The first one, unless it is named.
QString consoleOf(const QString& folder, const QString& name = {});

/// Launches runs, and stops them in the end. A refusal ends the test program.
class Launches {
public:
    Launches() = default;
    ~Launches();
    Q_DISABLE_COPY_MOVE(Launches)

    QStringList startAll(const RunFile& file);
    QString start(const RunFile& file) { return startAll(file).front(); }
    /// The folder, once the job has ended.
    QString finish(const RunFile& file);
    void adopt(const QStringList& folders) { m_folders += folders; }

private:
    QStringList m_folders;
};

} // namespace stepwatch::test
