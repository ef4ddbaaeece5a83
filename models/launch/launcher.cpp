#include "models/launch/launcher.h"

#include "models/base/paths.h"
#include "models/hosts/host.h"
#include "models/launch/detached_process.h"
#include "models/launch/installer.h"
#include "models/launch/launch_records.h"
#include "models/launch/run_control.h"
#include "models/launch/slurm_submit.h"
#include "models/launch/workdir_copy.h"

#include <QCoreApplication>
#include <QTemporaryFile>

#include <span>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Launcher)
};

QStringList startWords(const RunLayout& layout) {
    const RunLayout relative = layout.at(u"."_s);
    return {relative.scriptsFolder() + u"/start.sh"_s, relative.attemptFolder(), layout.host};
}

/// The runs of a sweep start one after the other, since each has to be in line before the next joins it. One
/// script does that, and goes on if Stepwatch or the link does not.
Result<> startOn(const HostPlan& host) {
    Script script = Script().include(u"host/install.sh"_s);
    Result<> started;
    for (const PlannedFolder& folder : host.folders) {
        const RunLayout& layout = folder.layout;
        if (host.host.isEmpty() && host.folders.size() == 1) { // needs neither setsid nor Perl
            started = startDetachedShell(startWords(layout), layout.root, layout.console());
        } else {
            script.call(QStringList{u"start_detached"_s, layout.root, layout.console()} + startWords(layout));
        }
        script.call({u"await_start"_s, layout.journal(), layout.console()});
    }
    const Result<ScriptOutput> output = started.and_then([&] { return runOn(host.host, script); });
    if (started && !output) {
        return failure(
            Text::tr("%1 The run may have started all the same, so look in %2 before you launch it again.")
                .arg(output.error(),
                     paths::onHost(host.host, paths::parent(host.folders.front().layout.root))));
    }
    return output.and_then(&ScriptOutput::text)
        .map([](const QString&) {})
        .map_error([&host](const QString& error) {
            return Text::tr("The run did not start on %1. %2").arg(hostLabel(host.host), error);
        });
}

Result<> start(const LaunchPlan& plan, const QStringList& folders) {
    for (const HostPlan& host : plan.hosts) {
        if (Result<> started = startOn(host); !started) {
            if (&host != &plan.hosts.front()) { // the others would wait for it for ever
                std::ignore = stopRun(folders.front());
            }
            return started;
        }
    }
    return {};
}

Result<> install(const LaunchPlan& plan, const std::stop_token& stop) {
    QTemporaryFile archive;
    Result<> result;
    if (plan.file.target().copiesWorkdir()) {
        result = archive.open()
                     ? packWorkdir(plan.file.workdir(), plan.file.script(), archive.fileName())
                     : failure(Text::tr("Cannot create a temporary file: %1").arg(archive.errorString()));
    }
    auto next = plan.hosts.begin();
    for (; result && !stop.stop_requested() && next != plan.hosts.end(); ++next) {
        result = installRuns(plan, *next, archive.isOpen() ? archive.fileName() : QString());
    }
    if (result && stop.stop_requested()) {
        result = failure(Text::tr("The launch was cancelled."));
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
