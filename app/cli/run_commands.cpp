#include "app/cli/run_commands.h"

#include "app/cli/output.h"
#include "app/cli/run_report.h"
#include "models/base/home.h"
#include "models/base/tr.h"
#include "models/config/run/run_dir_word.h"
#include "models/launch/backend.h"
#include "models/launch/launch_checks.h"
#include "models/launch/launch_plan.h"
#include "models/launch/launch_records.h"
#include "models/launch/launcher.h"
#include "models/launch/resume.h"
#include "models/launch/run_control.h"
#include "models/launch/run_folder.h"
#include "models/launch/sweep_code.h"
#include "models/sources/absolute_path.h"
#include "models/sources/schemes.h"
#include "models/text/json_text.h"
#include "models/text/secrets.h"

#include <QFileInfo>
#include <QThread>

#include <future>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

Location folderOf(const Arguments& arguments) {
    const QString path = absolutePath(arguments.value(u"PATH"_s));
    return Location::parse(sourceFor(Location::parse(path))->expanded(path));
}

int waitForEnd(const Location& folder) {
    const std::shared_ptr<const Source> source = sourceFor(folder);
    const bool spansHosts = !recordedElsewhere(folder).isEmpty();
    for (;; QThread::msleep(source->traits().pollInterval.count())) {
        const int generation = source->link().value_or(Link()).generation;
        const Result<LaunchedRun> run = readLaunchedRun(*source, folder);
        if (const std::optional<Link> link = source->link();
            !run && link && !link->waitsForUser && (!link->isUp() || link->generation != generation)) {
            continue;
        }
        if (!run) {
            return fail(run.error().message);
        }
        const RunStatus& status = run->status;
        const Result<bool> settled = spansHosts || !status.mayGoOn() ? settleRun(folder) : false;
        if (status.mayGoOn()) {
            continue;
        }
        settled ? markSettled(folder) : printWarning(settled.error().message);
        if (status.state != RunState::Finished) {
            printWarning((Tr::tr("%1. The output is in %2").arg(describe(status), run->consolePath) + u'\n' +
                          explanationOf(folder, *run))
                             .trimmed());
        }
        return status.exitCode.value_or(BadInput);
    }
}

void warnOfDifferentCode(const Location& member) {
    if (const int count = readSweepCode(*sourceFor(member), member).mostVersions(); count > 1) {
        printWarning(Tr::tr("The runs of this sweep ran %1 versions of the code, since it changed while they "
                            "waited. “stepwatch runs” tells which ran which.")
                         .arg(count));
    }
}

/// What New run would launch in the current folder, with its defaults.
RunFile runFileFor(const QStringList& command) {
    RunFile file;
    QStringList words;
    std::ranges::transform(command, std::back_inserter(words), withRunDirWordEscaped);
    file.set(run_fields::kCommand, Json::strings(words));
    // The job inherits all variables. These are also written down, so that the active environment outlasts
    // the set-up lines of this machine's profile, and applies to a clone that the window launches.
    Json environment = Json::object();
    for (const char* name : {"VIRTUAL_ENV", "CONDA_PREFIX"}) {
        if (!qEnvironmentVariableIsEmpty(name)) {
            environment.set(QString::fromLatin1(name), qEnvironmentVariable(name));
            environment.set(u"PATH"_s, qEnvironmentVariable("PATH"));
        }
    }
    file.set(run_fields::kEnvironment, environment.keys().isEmpty() ? Json() : environment);
    return file;
}

int launch(const Arguments& arguments) {
    if (arguments.has(u"RUNFILE"_s) == arguments.has(u"COMMAND"_s)) {
        return fail(
            Tr::tr(
                "Give either a run file, or a command after --, as in: stepwatch launch -- python train.py"),
            BadUsage);
    }
    const Result<RunFile> file = arguments.has(u"COMMAND"_s)
                                     ? runFileFor(arguments.values(u"COMMAND"_s))
                                     : loadRunFile(withoutFileScheme(arguments.value(u"RUNFILE"_s)));
    if (!file) {
        return fail(file.error().message);
    }
    for (const Problem& problem : checkRunFile(*file) + checkAttachments(*file) + checkOnDisk(*file)) {
        if (!problem.isError()) {
            printWarning(problem.located());
        }
    }
    if (arguments.has(u"--dry-run"_s)) {
        const Result<LaunchPlan> plan = planLaunch(*file);
        if (!plan) {
            return fail(plan.error().message);
        }
        std::ranges::for_each(describeCopy(plan->copy.notes()), printWarning);
        print(secrets::maskedText(plan->preview()).toStdString());
        return Success;
    }
    const Result<QList<Location>> folders = launchRuns(*file);
    if (!folders) {
        return fail(folders.error().message);
    }
    printLine(textsOf(*folders).join(u'\n'));
    if (file->target().copiesWorkdir()) {
        const Result<LaunchedRun> first = readLaunchedRun(*sourceFor(folders->front()), folders->front());
        std::ranges::for_each(describeCopy(first.value_or(LaunchedRun()).copyNotes), printWarning);
    }
    if (!arguments.has(u"--wait"_s)) {
        return Success;
    }
    int firstFailure = Success;
    for (const Location& folder : *folders) {
        const int status = waitForEnd(folder);
        firstFailure = firstFailure == Success ? status : firstFailure;
    }
    warnOfDifferentCode(folders->front());
    return firstFailure;
}

int status(const Arguments& arguments) {
    const Location folder = folderOf(arguments);
    const Result<LaunchedRun> run = readLaunchedRun(*sourceFor(folder), folder);
    if (!run) {
        return fail(run.error().message);
    }
    const CodeVersion code =
        run->sweep.isEmpty() ? CodeVersion() : readSweepCode(*sourceFor(folder), folder).versionOf(*run);
    if (code.differs()) {
        printWarning(describeCode(code));
    }
    const bool wantsJson = arguments.has(u"--json"_s);
    const RunProgress progress = wantsJson || run->status.isActive() ? loadProgress(folder) : RunProgress();
    if (progress.secondsTooLong) {
        printWarning(describeOverrun(progress));
    }
    if (wantsJson) {
        printLine(formatJson(runAsJson(folder, *run, code, progress), JsonLayout::OneLine));
        return Success;
    }
    printLine(describe(run->status));
    if (progress.share) {
        printLine(describeBriefly(progress));
    }
    if (const QString explanation = explanationOf(folder, *run); !explanation.isEmpty()) {
        printLine(explanation);
    }
    return Success;
}

int stop(const Arguments& arguments) {
    const bool waits = !arguments.has(u"--now"_s);
    std::future<Result<>> stopping =
        std::async(std::launch::async, waits ? stopRun : killRun, folderOf(arguments));
    if (waits && stopping.wait_for(std::chrono::seconds(3)) == std::future_status::timeout) {
        printNote(Tr::tr("Waiting for the job to end by itself, since it may be writing a checkpoint. "
                         "“stepwatch stop --now” kills it."));
    }
    const Result<> stopped = stopping.get();
    return stopped ? status(arguments) : fail(stopped.error().message);
}

Result<ResumeChoice> chooseHowToResume(const ResumeOffer& offer, const Arguments& arguments) {
    ResumeChoice choice{arguments.value(u"--checkpoint"_s), arguments.values(u"WORDS"_s)};
    const bool isNamed = arguments.has(u"--checkpoint"_s);
    if (!isNamed && !offer.problem.isEmpty()) {
        return failure(
            Tr::tr("%1 Name a checkpoint with --checkpoint, or \"\" for none.").arg(offer.problem));
    }
    choice.checkpoint = isNamed ? choice.checkpoint : offer.outputs.bestCheckpoint();
    if (!isNamed && choice.checkpoint.isEmpty() &&
        std::ranges::any_of(offer.outputs.checkpoints, &RunOutputs::File::isWhole) &&
        offer.passesCheckpoint(choice.addedWords)) {
        return failure(
            Tr::tr("Another run may have written %1. Name a checkpoint with --checkpoint, or \"\" for none.")
                .arg(offer.outputs.checkpoints.front().path));
    }
    return choice;
}

int resume(const Arguments& arguments) {
    const Location folder = folderOf(arguments);
    const Result<ResumeOffer> offer = offerToResume(folder);
    const Result<ResumeChoice> choice = offer.and_then(
        [&arguments](const ResumeOffer& found) { return chooseHowToResume(found, arguments); });
    if (const Result<> resumed =
            choice.and_then([&folder](const ResumeChoice& chosen) { return resumeRun(folder, chosen); });
        !resumed) {
        return fail(resumed.error().message);
    }
    printNote(choice->checkpoint.isEmpty()
                  ? Tr::tr("No checkpoint is given or known, so the same command runs again.")
                  : Tr::tr("The checkpoint is %1.").arg(choice->checkpoint) + u' ' +
                        offer->describePassing(choice->addedWords));
    printLine(folder.toString());
    return arguments.has(u"--wait"_s) ? waitForEnd(folder) : Success;
}

int requeue(const Arguments& arguments) {
    const Result<> requeued = requeueRun(folderOf(arguments));
    return requeued ? status(arguments) : fail(requeued.error().message);
}

int testHost(const Arguments& arguments) {
    const QString host = arguments.value(u"HOST"_s);
    const Result<HostReport> report = loadHostProfile(host).and_then(
        [&host](const HostProfile& profile) { return probeHost(host, profile); });
    if (!report) {
        return fail(report.error().message);
    }
    constexpr int kTopicWidth = 10;
    for (auto [topic, text] : report->summary()) {
        printLine(topic.leftJustified(kTopicWidth) + text.replace(u'\n', u'\n' + QString(kTopicWidth, u' ')));
    }
    return Success;
}

int runs(const Arguments& arguments) {
    const QString root = home::runsFolder();
    const Result<Listing> listing =
        QFileInfo::exists(root) ? sourceFor(Location::parse(root))->listOne(root) : Listing();
    if (!listing) {
        return fail(listing.error().message);
    }
    QList<Location> folders;
    for (const Entry& entry : *listing) {
        if (entry.kind == Entry::Kind::Folder) {
            folders << Location::onHost({}, root) / entry.name;
        }
    }
    std::ranges::transform(launchRecords(), std::back_inserter(folders), &LaunchRecord::folder);
    std::ranges::stable_sort(folders, {}, &Location::name);
    std::vector<std::pair<Location, LaunchedRun>> found;
    SweepCode code;
    QStringList warnings;
    for (const Location& folder : std::as_const(folders)) {
        if (const Result<LaunchedRun> run = readLaunchedRun(*sourceFor(folder), folder); !run) {
            if (!warnings.contains(run.error().message)) { // a host that is down says the same for each run
                warnings << run.error().message;
                printWarning(run.error().message);
            }
        } else {
            found.emplace_back(folder, *run);
        }
    }
    std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.second.created; });
    for (const auto& [folder, run] : found) {
        code.add(run);
    }
    const bool wantsJson = arguments.has(u"--json"_s);
    Json rows(Json::Type::Array);
    for (const auto& [folder, run] : found) {
        const CodeVersion version = code.versionOf(run);
        if (wantsJson) {
            rows.append(runAsJson(folder, run, version,
                                  run.status.isActive() ? loadProgress(folder) : RunProgress()));
            continue;
        }
        const QString flag = version.differs()
                                 ? Tr::tr(" [code version %1 of %2]").arg(version.number).arg(version.count)
                                 : QString();
        printLine(u"%1  %2  %3"_s.arg(describe(run.status).leftJustified(17),
                                      (run.name.simplified() + flag).leftJustified(24), folder.toString()));
    }
    if (wantsJson) {
        printLine(formatJson(rows));
    }
    return Success;
}

} // namespace

std::vector<Command> runCommands() {
    using Kind = Parameter::Kind;
    const Parameter path{Kind::Positional, u"PATH"_s, Tr::tr("The run's folder, or host:folder")};
    const Parameter json{Kind::Flag, u"--json"_s, Tr::tr("Print JSON")};
    return {
        {u"launch"_s,
         Tr::tr("Start a run and print its folder"),
         {{Kind::OptionalPositional, u"RUNFILE"_s, Tr::tr("The run file")},
          {Kind::Rest, u"COMMAND"_s,
           Tr::tr("In place of a run file: the command to start in the current folder")},
          {Kind::Flag, u"--wait"_s, Tr::tr("Wait for the job and exit with its status")},
          {Kind::Flag, u"--dry-run"_s,
           Tr::tr("Check the run file and print the job's scripts, but start nothing")}},
         launch},
        {u"status"_s, Tr::tr("Print the state of a launched run"), {path, json}, status},
        {u"stop"_s,
         Tr::tr("End a run and everything that it started"),
         {path, json, {Kind::Flag, u"--now"_s, Tr::tr("Kill it, with no time to write a checkpoint")}},
         stop},
        {u"resume"_s,
         Tr::tr("Start a new attempt of a run that has failed or was stopped"),
         {path,
          {Kind::Option, u"--checkpoint"_s, Tr::tr("Go on from this one, and not from the newest whole one"),
           u"FILE"_s},
          {Kind::Flag, u"--wait"_s, Tr::tr("Wait for the job and exit with its status")},
          {Kind::Rest, u"WORDS"_s, Tr::tr("To add to the command, such as --load {checkpoint}")}},
         resume},
        {u"requeue"_s, Tr::tr("Have Slurm run a job again"), {path, json}, requeue},
        {u"test-host"_s,
         Tr::tr("Report a host's Python, GPUs, Slurm and free disk"),
         {{Kind::Positional, u"HOST"_s, Tr::tr("As for ssh, or \"\" for this machine")}},
         testHost},
        {u"runs"_s, Tr::tr("List the launched runs, oldest first"), {json}, runs},
    };
}

} // namespace stepwatch::cli
