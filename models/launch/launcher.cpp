#include "models/launch/launcher.h"

#include "models/base/paths.h"
#include "models/config/json_text.h"
#include "models/launch/bundled_files.h"
#include "models/launch/detached_process.h"
#include "models/launch/launch_plan.h"
#include "models/launch/process_tree.h"
#include "models/launch/run_folder.h"
#include "models/sources/local_source.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>

#include <csignal>
#include <thread>
#include <unistd.h>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Launcher)
};

constexpr auto kScriptTimeout = 20s;

bool waitUntil(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(kScriptTimeout);
    while (!condition()) {
        if (deadline.hasExpired()) {
            return false;
        }
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

Result<> writeRunFolder(const LaunchPlan& plan, const RunLayout& layout) {
    Result<> result = unpackBundled(u":/scripts"_s, layout.scriptsFolder()).and_then([&] {
        return unpackBundled(u":/python"_s, layout.pythonFolder());
    });
    const auto drafted = [&](const QString& path) {
        return paths::join(layout.root, paths::relative(path, plan.marker.layout.root));
    };
    for (const QString& folder : plan.attachments.folders) {
        if (result && !QDir().mkpath(drafted(folder))) {
            result = failure(Text::tr("Cannot create %1: %2").arg(folder, qt_error_string()));
        }
    }
    std::vector<Attachments::File> files = plan.attachments.files;
    for (Attachments::File& file : files) {
        file.path = drafted(file.path);
    }
    files.push_back({layout.marker(), formatJson(plan.marker.toJson()) + u'\n'});
    files.push_back({layout.runFile(), formatJson(plan.runFile.json()) + u'\n', true});
    files.push_back({layout.jobScript(), plan.jobScript, true});
    for (const Attachments::File& file : files) {
        result = result.and_then([&file] { return writeFile(file.path, file.text.toUtf8()); });
        if (file.isPrivate) {
            QFile::setPermissions(file.path, QFile::ReadOwner | QFile::WriteOwner);
        }
    }
    return result;
}

Result<> linkProfilerAlias(const LaunchPlan& plan) {
    const QString folder = plan.marker.layout.profilerFolder();
    if (plan.attachments.profilerAlias.isEmpty() ||
        (QDir().mkpath(folder) && QFile::link(folder, plan.attachments.profilerAlias))) {
        return {};
    }
    return failure(Text::tr("Cannot create %1: %2").arg(plan.attachments.profilerAlias, qt_error_string()));
}

Result<> moveIntoPlace(const QString& draft, const QString& folder) {
    if (QDir().rename(draft, folder)) {
        return {};
    }
    return failure(Text::tr("Cannot create %1: %2").arg(folder, qt_error_string()));
}

Result<> startScript(const LaunchPlan& plan) {
    const RunLayout& layout = plan.marker.layout;
    const RunLayout relative = layout.at(u"."_s);
    return startDetachedShell(
        {relative.scriptsFolder() + u"/start.sh"_s, relative.hostFolder(), plan.attachments.profilerAlias},
        layout.root, layout.console());
}

Result<> endRun(const RunLayout& layout) {
    const LocalSource source;
    // Whoever can write the journal chooses what gets killed.
    if (QFileInfo(layout.journal()).ownerId() != geteuid()) {
        return failure(Text::tr("%1 was launched by another user.").arg(layout.root));
    }
    // On a full disk this fails, and then it matters all the more that the job ends.
    QFile(layout.stopRequest()).open(QIODevice::WriteOnly);
    const Journal journal = readJournal(source, layout);
    if (!journal.supervisor) {
        return failure(Text::tr("Cannot read %1.").arg(layout.journal()));
    }
    const std::vector<ProcessId> survivors =
        endProcessTree(journal, loadRunFileOf(layout.root).value_or(RunFile()).stopGrace());
    if (!survivors.empty()) {
        return failure(Text::tr("Process %1 of %2 did not end, even when killed.")
                           .arg(QString::number(survivors.front().pid), layout.root));
    }
    const auto scriptIsGone = [&] { return !isAlive(source, *journal.supervisor); };
    waitUntil([&] { return scriptIsGone() || readJournal(source, layout).exitCode; });
    sendSignal(*journal.supervisor, SIGKILL);
    waitUntil(scriptIsGone);
    return {};
}

} // namespace

Result<QString> launchRun(const RunFile& file) {
    const Result<LaunchPlan> plan = planLaunch(file);
    if (!plan) {
        return failure(plan.error());
    }
    const RunLayout& layout = plan->marker.layout;
    // Watchers skip names that start with a dot.
    const QFileInfo place(layout.root);
    const RunLayout draft = layout.at(place.path() + u"/."_s + place.fileName());
    const Result<> placed =
        writeRunFolder(*plan, draft).and_then([&] { return moveIntoPlace(draft.root, layout.root); });
    const Result<> started = placed.and_then([&] { return linkProfilerAlias(*plan); }).and_then([&] {
        return startScript(*plan);
    });
    if (!started) {
        QDir(placed ? layout.root : draft.root).removeRecursively();
        return failure(started.error());
    }
    if (!waitUntil([&] { return readJournal(LocalSource(), layout).job.has_value(); })) {
        return failure(Text::tr("The run did not start. See %1.").arg(layout.console()));
    }
    return layout.root;
}

Result<> stopRun(const QString& folder) {
    const LocalSource source;
    const Result<LaunchedRun> run = readLaunchedRun(source, folder);
    if (!run) {
        return failure(run.error());
    }
    switch (run->status.state) {
    case RunState::Running:
        return readRunMarker(source, folder).and_then([](const RunMarker& marker) {
            return endRun(marker.layout);
        });
    case RunState::Queued:
        return failure(Text::tr("%1 is still starting. Try again in a moment.").arg(folder));
    case RunState::Unknown:
        return failure(Text::tr("Cannot stop %1. %2").arg(folder, run->status.detail));
    default:
        return {};
    }
}

} // namespace stepwatch
