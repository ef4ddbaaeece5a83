#include "models/launch/launcher.h"

#include "models/launch/backend.h"
#include "models/launch/launch_records.h"
#include "models/launch/webhook.h"
#include "models/text/secrets.h"

#include <span>

namespace stepwatch {

Result<QList<Location>> launchRuns(const RunFile& file) {
    return launchUnlessStopped(file, {});
}

Result<QList<Location>> launchUnlessStopped(const RunFile& file, const std::stop_token& stop) {
    return planLaunch(file).and_then([&stop](const LaunchPlan& plan) { return carryOut(plan, stop); });
}

Result<QList<Location>> carryOut(LaunchPlan plan, const std::stop_token& stop) {
    const Result<Webhook> webhook = loadWebhook();
    if (!webhook) {
        return failure(webhook.error());
    }
    QStringList marks;
    std::ranges::transform(secrets::inheritedValues(), std::back_inserter(marks), secrets::markOf);
    for (PlannedFolder& folder : plan.hosts.front().folders) {
        if (!marks.isEmpty() && plan.hosts.front().host.isEmpty()) {
            folder.files.push_back({folder.layout().secretMarks(), marks.join(u'\n') + u'\n', true});
        }
        if (webhook->isOn()) {
            folder.files.push_back({folder.layout().webhook(), webhook->settingsForJob(), true});
        }
    }
    const Backend& backend = backendOf(plan.file.target());
    return backend.install(plan, stop).and_then([&](const QList<Location>& folders) {
        QList<Location> elsewhere;
        for (const HostPlan& host : std::span(plan.hosts).subspan(1)) {
            elsewhere << host.locationOf(host.folders.front());
        }
        for (const Location& folder : folders) {
            recordLaunch(folder, elsewhere);
        }
        return backend.submit(plan, folders).map([&folders] { return folders; });
    });
}

} // namespace stepwatch
