#include "models/launch/run_control.h"

#include "models/base/tr.h"
#include "models/hosts/shell_connection.h"
#include "models/launch/backend.h"
#include "models/launch/journal.h"
#include "models/launch/launch_records.h"
#include "models/sources/schemes.h"

#include <map>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

Result<> logInTo(const Location& folder) {
    return hasShellRoute(folder.scheme()) ? ShellConnection::to(folder.shellName()).reach() : Result<>();
}

Result<> stopStoredRun(const StoredRun& stored) {
    const auto& [marker, run] = stored;
    const QString& root = marker.layout.root;
    if (run.status.state == RunState::Queued && run.jobId.isEmpty() &&
        !readJournal(*sourceFor(marker.layout.location()), marker.layout).supervisor) {
        return failure(Tr::tr("%1 is still starting. Try again in a moment.").arg(root));
    }
    Result<> result = marker.backend->stop(marker, run);
    if (result && run.status.state == RunState::Unknown &&
        readStoredRun(marker.layout.location()).value_or(stored).run.status.state == RunState::Unknown) {
        result = failure(Tr::tr("Cannot stop %1. %2").arg(root, run.status.detail));
    }
    const Result<> others = marker.backend->stopOtherHosts(marker);
    return result ? others : result;
}

bool stopUnread(const Location& folder) {
    return std::ranges::any_of(backends(),
                               [&folder](const Backend* backend) { return backend->stopUnread(folder); });
}

QString titlesOfRequeuingBackends() {
    QStringList titles;
    for (const Backend* backend : backends()) {
        if (backend->canRequeue()) {
            titles << backend->title();
        }
    }
    return titles.join(u", "_s);
}

} // namespace

Result<StoredRun> readStoredRun(const Location& folder) {
    const std::shared_ptr<const Source> source = sourceFor(folder);
    return logInTo(folder)
        .and_then([&] { return readRunMarker(*source, folder); })
        .and_then([&](const RunMarker& marker) {
            return readLaunchedRun(*source, folder).map([&marker](const LaunchedRun& run) {
                return StoredRun{marker, run};
            });
        });
}

Result<> killRun(const Location& folder) {
    const Result<StoredRun> read = readStoredRun(folder);
    if (!read && stopUnread(folder)) {
        return {};
    }
    return read.and_then([](const StoredRun& stored) {
        const bool isRunning = stored.run.status.state == RunState::Running;
        return isRunning ? stored.marker.backend->kill(stored.marker, stored.run) : stopStoredRun(stored);
    });
}

Result<> endLeftovers(const Location& folder) {
    return readStoredRun(folder).and_then([](const StoredRun& stored) {
        const Backend& backend = *stored.marker.backend;
        return backend.stop(stored.marker, stored.run).and_then([&] {
            return backend.stopOtherHosts(stored.marker);
        });
    });
}

void askToStop(const QList<Location>& folders) {
    std::map<QString, QList<Location>> byHost;
    for (const Location& folder : folders) {
        byHost[folder.withPath({}).toString()] << folder;
    }
    for (const auto& [host, own] : byHost) {
        if (!logInTo(own.front())) {
            continue;
        }
        const std::shared_ptr<const Source> source = sourceFor(own.front());
        std::map<const Backend*, std::vector<RunMarker>> byBackend;
        for (const RunMarker& marker : readRunMarkers(*source, own)) {
            byBackend[marker.backend].push_back(marker);
        }
        for (const auto& [backend, markers] : byBackend) {
            backend->askToStop(*source, markers);
        }
    }
}

Result<> stopRun(const Location& folder) {
    const Result<StoredRun> stored = readStoredRun(folder);
    if (!stored && stopUnread(folder)) {
        return {};
    }
    if (!stored) { // without their chief, the other hosts would wait for ever
        for (const Location& other : recordedElsewhere(folder)) {
            std::ignore = readStoredRun(other).and_then(stopStoredRun);
        }
    }
    return stored.and_then(stopStoredRun);
}

Result<> requeueRun(const Location& folder) {
    return readStoredRun(folder).and_then([&folder](const StoredRun& stored) -> Result<> {
        const auto& [marker, run] = stored;
        if (!marker.backend->canRequeue() || run.jobId.isEmpty()) {
            return failure(
                Tr::tr("%1 did not go through %2.").arg(folder.toString(), titlesOfRequeuingBackends()));
        }
        if (run.status.state == RunState::Queued) {
            return failure(Tr::tr("%1 is waiting in the queue already.").arg(folder.toString()));
        }
        return marker.backend->requeue(marker, run).map([&folder] { recordLaunch(folder); });
    });
}

Result<> deleteRun(const Location& folder) {
    return readStoredRun(folder).and_then([&folder](const StoredRun& stored) -> Result<> {
        const Backend& backend = *stored.marker.backend;
        const QList<Location> all = stored.run.parts + QList{folder};
        if (stored.run.status.mayGoOn()) {
            return failure(Tr::tr("%1 may still be going. Stop it first.").arg(folder.toString()));
        }
        if (!isRunFolderName(folder.name()) ||
            std::ranges::count(all, folder.name(), &Location::name) != all.size()) {
            return failure(Tr::tr("%1 was renamed or not made by Stepwatch, so it is yours to delete.")
                               .arg(folder.toString()));
        }
        if (Result<> stopped = backend.stopOtherHosts(stored.marker); !stopped) {
            return stopped;
        }
        for (const Location& each : all) {
            if (const Result<> deleted = backend.deleteFolder(each); !deleted) {
                return failure(deleted.error().reworded(
                    Tr::tr("Cannot delete %1: %2").arg(each.toString(), deleted.error().message)));
            }
        }
        forgetLaunch(folder);
        return {};
    });
}

Result<bool> settleRun(const Location& folder) {
    const std::shared_ptr<const Source> source = sourceFor(folder);
    return readLaunchedRun(*source, folder).and_then([&](const LaunchedRun& run) -> Result<bool> {
        if (run.partOf || run.status.silence != RunStatus::Silence::None) {
            return !run.status.mayGoOn();
        }
        return readRunMarker(*source, folder).and_then([&run](const RunMarker& marker) {
            return marker.backend->settle(marker, run);
        });
    });
}

} // namespace stepwatch
