#include "models/launch/launcher.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/hosts/host.h"
#include "models/launch/installer.h"
#include "models/launch/launch_records.h"
#include "models/launch/run_control.h"
#include "models/launch/slurm_submit.h"
#include "models/platform/detached_process.h"

#include <span>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QStringList startWords(const RunLayout& layout) {
    const RunLayout relative = layout.at(u"."_s);
    return {relative.scriptsFolder() + u"/start.sh"_s, relative.attemptFolder(), layout.host};
}

/// The runs of a sweep start one after the other, since each has to be in line before the next joins it. One
/// script does that, and goes on if Stepwatch or the link does not. It prints a line for each run that has
/// started, and ends at the first that has not. Fails only if there is no telling.
Result<ScriptOutput> startOn(const HostPlan& host) {
    Script script = Script().include(u"scripts/processes.sh"_s).include(u"host/install.sh"_s);
    // A link that drops must not end the script at its next line of output.
    script.text += u"trap : PIPE\n"_s;
    for (const PlannedFolder& folder : host.folders) {
        const RunLayout& layout = folder.layout;
        if (host.host.isEmpty() && host.folders.size() == 1) { // needs neither setsid nor Perl
            if (const Result<> started =
                    startDetachedShell(startWords(layout), layout.root, layout.console());
                !started) {
                return ScriptOutput{.status = 1, .errors = started.error().message};
            }
        } else {
            script.call(QStringList{u"start_detached"_s, layout.root, layout.console()} + startWords(layout));
        }
        script.call({u"await_start"_s, layout.journal(), layout.console()});
    }
    return runOn(host.host, script).map_error([&host](const Error& error) {
        return error.reworded(
            Tr::tr("%1 The run may have started all the same, so look in %2 before you launch it again.")
                .arg(error.message,
                     paths::onHost(host.host, paths::parent(host.folders.front().layout.root))));
    });
}

QStringList abridged(const QStringList& lines) {
    constexpr qsizetype kAtEachEnd = 8;
    return lines.size() > 2 * kAtEachEnd ? lines.first(kAtEachEnd) << u"…"_s << lines.last(kAtEachEnd)
                                         : lines;
}

/// Removes the runs that have not started, and says which have.
QString giveUp(const LaunchPlan& plan, const HostPlan& host, const QStringList& folders,
               const ScriptOutput& output) {
    const qsizetype count = std::min(output.out.count('\n'), folders.size() - 1);
    const QString reason = output.text().error().message;
    if (count > 0) {
        uninstallLaterRuns(plan, count);
        std::ranges::for_each(folders.sliced(count), forgetLaunch);
        return Tr::tr(
                   "Only the first %1 of the sweep's %2 runs started on %3, and the others were removed. %4\n"
                   "These run, wait for their turn or have ended:\n%5")
            .arg(QString::number(count), QString::number(folders.size()), hostLabel(host.host), reason,
                 abridged(folders.first(count)).join(u'\n'));
    }
    if (&host == &plan.hosts.front()) {
        std::ranges::for_each(plan.hosts, [&plan](const HostPlan& each) { uninstallRuns(plan, each); });
        std::ranges::for_each(folders, forgetLaunch);
    }
    return Tr::tr("The run did not start on %1. %2").arg(hostLabel(host.host), reason);
}

Result<> start(const LaunchPlan& plan, const QStringList& folders) {
    for (const HostPlan& host : plan.hosts) {
        if (const Result<ScriptOutput> output = startOn(host); !output || output->status != 0) {
            if (&host != &plan.hosts.front()) { // the others would wait for it for ever
                std::ignore = stopRun(folders.front());
            }
            return failure(output ? giveUp(plan, host, folders, *output) : output.error().message);
        }
    }
    return {};
}

Result<> install(const LaunchPlan& plan, const std::stop_token& stop) {
    Result<> result;
    auto next = plan.hosts.begin();
    for (; result && !stop.stop_requested() && next != plan.hosts.end(); ++next) {
        result = installRuns(plan, *next);
    }
    if (result && stop.stop_requested()) {
        result = failure(Tr::tr("The launch was cancelled."));
    }
    if (!result) {
        std::for_each(plan.hosts.begin(), next, [&plan](const HostPlan& host) { uninstallRuns(plan, host); });
    }
    return result;
}

} // namespace

Result<QStringList> launchRuns(const RunFile& file) {
    return launchUnlessStopped(file, {});
}

Result<QStringList> launchUnlessStopped(const RunFile& file, const std::stop_token& stop) {
    return planLaunch(file).and_then([&stop](const LaunchPlan& plan) {
        QStringList folders;
        for (const PlannedFolder& folder : plan.hosts.front().folders) {
            folders << paths::onHost(plan.hosts.front().host, folder.layout.root);
        }
        return install(plan, stop)
            .and_then([&] {
                QStringList elsewhere;
                for (const HostPlan& host : std::span(plan.hosts).subspan(1)) {
                    elsewhere << paths::onHost(host.host, host.folders.front().layout.root);
                }
                for (const QString& folder : std::as_const(folders)) {
                    recordLaunch(folder, elsewhere);
                }
                return plan.slurm ? submitToSlurm(plan, folders) : start(plan, folders);
            })
            .map([&folders] { return folders; });
    });
}

} // namespace stepwatch
