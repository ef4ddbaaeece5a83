#pragma once

#include "models/config/run/target_kind.h"
#include "models/hosts/script.h"
#include "models/launch/launch_plan.h"
#include "models/launch/run_folder.h"

#include <memory>
#include <stop_token>

namespace stepwatch {

/// A way to run jobs. It is all that the rest of the program knows of one: it shapes the plan of a launch,
/// starts the jobs, and later tells their states and stops them.
///
/// A backend keeps what it knows of a run in the run's folder, since any Stepwatch may ask about it later.
/// The functions that take a Source or give a Result block, so the GUI thread never calls those.
class Backend : public TargetKind {
public:
    // Test connection

    /// Adds calls of `say NAME VALUE` to the script that looks at a host. They come back as the report's
    /// facts.
    virtual void addToProbe(Script& /*script*/) const {}
    /// What the report says under this backend's title. Empty for no row.
    virtual QString describeHost(const HostReport& /*report*/) const { return {}; }
    /// Whether the form offers a list for one of its fields, which suggestions() then fills from a report.
    virtual bool hasSuggestions(const Field& /*field*/) const { return false; }
    virtual QStringList suggestions(const Field& /*field*/, const HostReport& /*report*/) const { return {}; }

    /// What Test connection finds. Unless a backend says otherwise, that is probeHost() with the saved
    /// profile.
    virtual Result<HostReport> test(const Target& target) const;

    // Launching, in this order

    /// Fills in what the file leaves to the moment of the launch, so that the run keeps it, and makes its
    /// host reachable.
    virtual Result<RunFile> prepare(const RunFile& file) const { return file; }
    /// A report for each host of the target. Unless a backend says otherwise, that is surveyHosts().
    virtual Result<std::vector<HostReport>> survey(const RunFile& file) const;
    /// Whether the first host can take the launch. Paths start at the run file.
    virtual Problems checkHost(const RunFile& /*file*/, const HostReport& /*report*/) const { return {}; }
    /// Those of `flock` and `setsid` that the hosts must have for this launch.
    virtual QStringList neededTools(const RunFile& /*file*/) const { return {}; }
    /// Adds its own files, settings and keys of the marker to the plan's folders. It touches nothing.
    virtual void completePlan(LaunchPlan& /*plan*/) const {}
    /// What it would hand to its scheduler from `folder`, for the form and for `--dry-run`.
    virtual std::vector<ShownScript> preview(const RunFile& /*file*/, const QString& /*folder*/) const {
        return {};
    }
    /// Adds what makes the plan's `sweepFolder` to the script that writes the runs of a sweep. Unless a
    /// backend says otherwise, it holds a link to each run, named by its number.
    virtual void addSweepFolder(const LaunchPlan& plan, Script& script) const;
    /// Writes the plan's folders, or none of them, and gives the folder of each run. Unless a backend says
    /// otherwise, that is installOnHosts().
    virtual Result<QList<Location>> install(const LaunchPlan& plan, const std::stop_token& stop) const;
    /// Starts the installed runs, and returns once each has started or waits for its turn. It removes those
    /// that it knows will never start.
    virtual Result<> submit(const LaunchPlan& plan, const QList<Location>& folders) const = 0;

    // Reading a stored run

    /// For a marker of release 0.1.0, which has no key `backend`. One that nobody wrote goes to the first.
    virtual bool wroteUnnamedMarker(const Json& /*marker*/) const { return false; }
    /// The id that its scheduler gave the run. Empty until it has one.
    virtual QString readJobId(const Source& /*source*/, const RunMarker& /*marker*/) const { return {}; }
    virtual RunStatus status(const Source& source, const RunMarker& marker, const QString& jobId) const = 0;
    /// How the run ended, if what has been fetched of its folder proves that. For while the link is down.
    virtual std::optional<RunStatus> endWithoutLink(const Source& /*source*/, const RunMarker& /*marker*/,
                                                    const QString& /*jobId*/) const {
        return std::nullopt;
    }
    /// What readJobId() and status() read besides the journal, so that it can be fetched in one batch.
    virtual std::vector<ByteRange> stateRanges(const Source& /*source*/, const RunMarker& /*marker*/) const {
        return {};
    }
    /// Its own logs, which follow those of the processes.
    virtual std::vector<LaunchedRun::Console> consoles(const RunMarker& /*marker*/) const { return {}; }
    /// The job in words, for the line above the console.
    virtual QString describeJob(const QString& jobId) const { return jobId; }
    /// The key under which `status --json` gives the job's id. Empty for none.
    virtual QString jobIdKey() const { return {}; }
    /// The kind of target that launches the run again from another machine than the one that holds it.
    virtual QString kindFromElsewhere() const { return name(); }

    // Acting on a stored run

    /// Returns once the run has ended. It is also called for one that has, which may have left something.
    virtual Result<> stop(const RunMarker& marker, const LaunchedRun& run) const = 0;
    /// The same for a run that is going, on all its hosts, and without giving the job any time.
    virtual Result<> kill(const RunMarker& marker, const LaunchedRun& run) const { return stop(marker, run); }
    /// For a run whose folder cannot be read, and so may not be this backend's. Returns whether it has
    /// stopped it.
    virtual bool stopUnread(const Location& /*folder*/) const { return false; }
    /// Tells several runs on one host to stop, without waiting. stop() follows for each.
    virtual void askToStop(const Source& /*source*/, const std::vector<RunMarker>& /*markers*/) const {}
    /// Ends what the run started outside the processes of its first host.
    virtual Result<> stopOtherHosts(const RunMarker& /*marker*/) const { return {}; }
    /// See settleRun().
    virtual Result<bool> settle(const RunMarker& /*marker*/, const LaunchedRun& run) const {
        return !run.status.mayGoOn();
    }
    /// Whether requeue() works. It is called only for a run that has a job id and is not waiting.
    virtual bool canRequeue() const { return false; }
    /// What the window asks before that. `runs` names them.
    virtual QString requeueQuestion(const QString& /*runs*/) const { return {}; }
    virtual Result<> requeue(const RunMarker& /*marker*/, const LaunchedRun& /*run*/) const { return {}; }
    /// Deletes the folder of a run that has ended. Unless a backend says otherwise, a script on its host
    /// does.
    virtual Result<> deleteFolder(const Location& folder) const;
};

/// In the order of targetKinds().
std::vector<const Backend*> backends();
/// Null if there is none of that name.
const Backend* findBackend(const QString& name);
const Backend& backendOf(const Target& target);

/// Only before any other thread has started.
void registerBackend(int rank, std::unique_ptr<const Backend> backend);

/// A static object in the backend's own file. The form lists the backends in the order of their ranks.
template <class ConcreteBackend>
struct BackendRegistration {
    explicit BackendRegistration(int rank) { registerBackend(rank, std::make_unique<ConcreteBackend>()); }
};

} // namespace stepwatch
