#include "app/cli/run_commands.h"

#include "app/cli/output.h"
#include "models/base/home.h"
#include "models/config/json_text.h"
#include "models/launch/launch_plan.h"
#include "models/launch/launcher.h"
#include "models/launch/run_folder.h"
#include "models/sources/local_source.h"

#include <QCoreApplication>
#include <QDir>
#include <QThread>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(cli)
};

constexpr unsigned long kWaitIntervalMs = 100;

QString folderOf(const Arguments& arguments) {
    return QDir::cleanPath(QDir(arguments.value(u"PATH"_s)).absolutePath());
}

Json toJson(const QString& folder, const LaunchedRun& run) {
    const RunStatus& status = run.status;
    return Json::object(
        {{u"path"_s, folder},
         {u"name"_s, run.name},
         {u"created"_s, run.created.toUTC().toString(Qt::ISODateWithMs)},
         {u"state"_s, stateName(status.state)},
         {u"exit_code"_s, status.exitCode ? Json::integer(*status.exitCode) : Json(Json::Type::Null)},
         {u"detail"_s, status.detail},
         {u"console"_s, run.consolePath}});
}

int waitForEnd(const QString& folder) {
    for (;; QThread::msleep(kWaitIntervalMs)) {
        const Result<LaunchedRun> run = readLaunchedRun(LocalSource(), folder);
        if (!run) {
            return fail(run.error());
        }
        const RunStatus& status = run->status;
        if (status.isActive()) {
            continue;
        }
        if (status.state != RunState::Finished) {
            printWarning(Text::tr("%1. The output is in %2").arg(describe(status), run->consolePath));
        }
        return status.exitCode.value_or(BadInput);
    }
}

int launch(const Arguments& arguments) {
    const Result<RunFile> file = loadRunFile(arguments.value(u"RUNFILE"_s));
    if (!file) {
        return fail(file.error());
    }
    for (const Problem& problem : checkRunFile(*file) + checkAttachments(*file) + checkOnDisk(*file)) {
        if (!problem.isError()) {
            printWarning(problem.located());
        }
    }
    if (arguments.has(u"--dry-run"_s)) {
        const Result<LaunchPlan> plan = planLaunch(*file);
        if (!plan) {
            return fail(plan.error());
        }
        print(plan->jobScript.toStdString());
        return Success;
    }
    const Result<QString> folder = launchRun(*file);
    if (!folder) {
        return fail(folder.error());
    }
    printLine(*folder);
    return arguments.has(u"--wait"_s) ? waitForEnd(*folder) : Success;
}

int status(const Arguments& arguments) {
    const QString folder = folderOf(arguments);
    const Result<LaunchedRun> run = readLaunchedRun(LocalSource(), folder);
    if (!run) {
        return fail(run.error());
    }
    if (arguments.has(u"--json"_s)) {
        printLine(formatJson(toJson(folder, *run), JsonLayout::OneLine));
        return Success;
    }
    printLine(describe(run->status));
    if (!run->status.detail.isEmpty()) {
        printLine(run->status.detail);
    }
    return Success;
}

int stop(const Arguments& arguments) {
    const Result<> stopped = stopRun(folderOf(arguments));
    return stopped ? status(arguments) : fail(stopped.error());
}

int runs(const Arguments& arguments) {
    const LocalSource source;
    const QString root = home::runsFolder();
    const Result<Listing> listing = QFileInfo::exists(root) ? source.listOne(root) : Listing();
    if (!listing) {
        return fail(listing.error());
    }
    const bool wantsJson = arguments.has(u"--json"_s);
    Json rows(Json::Type::Array);
    for (const Entry& entry : *listing) {
        const QString folder = root + u'/' + entry.name;
        if (entry.kind != Entry::Kind::Folder) {
            continue;
        }
        if (const Result<LaunchedRun> run = readLaunchedRun(source, folder); !run) {
            printWarning(run.error());
        } else if (wantsJson) {
            rows.append(toJson(folder, *run));
        } else {
            printLine(u"%1  %2  %3"_s.arg(describe(run->status).leftJustified(17),
                                          run->name.simplified().leftJustified(24), folder));
        }
    }
    if (wantsJson) {
        printLine(formatJson(rows));
    }
    return Success;
}

} // namespace

std::vector<Command> runCommands() {
    using Kind = Parameter::Kind;
    const Parameter path{Kind::Positional, u"PATH"_s, Text::tr("The run's folder")};
    const Parameter json{Kind::Flag, u"--json"_s, Text::tr("Print JSON")};
    return {
        {u"launch"_s,
         Text::tr("Start a run and print its folder"),
         {{Kind::Positional, u"RUNFILE"_s, Text::tr("The run file")},
          {Kind::Flag, u"--wait"_s, Text::tr("Wait for the job and exit with its status")},
          {Kind::Flag, u"--dry-run"_s,
           Text::tr("Check the run file and print the job's script, but start nothing")}},
         launch},
        {u"status"_s, Text::tr("Print the state of a launched run"), {path, json}, status},
        {u"stop"_s, Text::tr("End a run and everything that it started"), {path, json}, stop},
        {u"runs"_s, Text::tr("List the launched runs, oldest first"), {json}, runs},
    };
}

} // namespace stepwatch::cli
