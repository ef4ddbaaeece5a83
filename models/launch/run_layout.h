#pragma once

#include "models/base/location.h"

namespace stepwatch {

/// Where things lie in a run folder, for one process of one attempt on one host. The scripts know the same
/// names.
struct RunLayout {
    static constexpr int kVersion = 2;

    /// In a plan it is a path on the run's own host. For a stored run it is the text of its Location, so the
    /// paths below can go to a Source.
    QString root;
    int attempt = 1;
    QString host;
    /// Counted over all hosts. The chief is 0.
    int process = 0;

    QString marker() const { return root + QStringLiteral("/stepwatch-run.json"); }
    QString runFile() const { return root + QStringLiteral("/run.json"); }
    /// The file that was launched, if this run is one of several that it made.
    QString sweepFile() const { return root + QStringLiteral("/sweep.json"); }
    QString pythonFolder() const { return root + QStringLiteral("/python"); }
    QString autostartFolder() const { return pythonFolder() + QStringLiteral("/stepwatch_hook/autostart"); }
    QString scriptsFolder() const { return root + QStringLiteral("/scripts"); }
    QString examplesFolder() const { return root + QStringLiteral("/examples"); }
    /// Hidden, so that old logs in it do not count as the run's.
    QString copiedWorkdir() const { return root + QStringLiteral("/.workdir"); }
    /// The code as the launch found it. The job's start records it anew, in the two files below.
    QString launchCodeFolder() const { return root + QStringLiteral("/.code"); }
    QString gitState() const { return root + QStringLiteral("/git-state.txt"); }
    QString gitDiff() const { return root + QStringLiteral("/git-diff.patch"); }

    /// The settings of the webhook, for as long as the job may need them.
    QString webhook() const { return root + QStringLiteral("/.webhook"); }

    QString attemptFolder() const { return root + QStringLiteral("/attempts/") + QString::number(attempt); }
    QString configFile(const QString& name) const { return attemptFolder() + u'/' + name; }
    QString supervisorSettings() const { return attemptFolder() + QStringLiteral("/plan.sh"); }
    /// See secretMarksOf.
    QString secretMarks() const { return attemptFolder() + QStringLiteral("/.secret-marks-1"); }
    QString tensorsFolder() const { return attemptFolder() + QStringLiteral("/tensors"); }
    QString profilerFolder() const { return attemptFolder() + QStringLiteral("/profiler"); }
    /// Holds the path of the checkpoint that the attempt goes on from.
    QString checkpoint() const { return attemptFolder() + QStringLiteral("/checkpoint"); }
    QString packages() const { return attemptFolder() + QStringLiteral("/packages.lst"); }
    QString requeueRequest() const { return attemptFolder() + QStringLiteral("/requeue-requested"); }

    QString hostFolder() const { return attemptFolder() + QStringLiteral("/hosts/") + host; }
    QString keptSource() const { return hostFolder() + QStringLiteral("/.source.json"); }
    QString stopRequest() const { return hostFolder() + QStringLiteral("/stop-requested"); }

    QString processFolder() const {
        return hostFolder() + QStringLiteral("/processes/") + QString::number(process);
    }
    QString jobScript() const { return processFolder() + QStringLiteral("/job.sh"); }
    QString journal() const { return processFolder() + QStringLiteral("/journal"); }
    QString console() const { return processFolder() + QStringLiteral("/console.log"); }
    QString address() const { return processFolder() + QStringLiteral("/address"); }
    QString rankScript() const { return processFolder() + QStringLiteral("/rank.sh"); }
    QString rankConsole(const QString& rank) const {
        return processFolder() + QStringLiteral("/rank-") + rank + QStringLiteral(".log");
    }

    Location location() const { return Location::parse(root); }
    /// With the paths that a script on the run's host needs.
    RunLayout onItsHost() const { return at(location().path()); }
    /// The same layout under another root.
    RunLayout at(const QString& otherRoot) const { return {otherRoot, attempt, host, process}; }
};

} // namespace stepwatch
