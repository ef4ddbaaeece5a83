#include "models/launch/backend.h"

#include "models/base/paths.h"
#include "models/hosts/host.h"
#include "models/launch/installer.h"
#include "models/launch/launch_checks.h"
#include "models/text/shell_words.h"

#include <map>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

using BackendsByKind = std::map<const TargetKind*, std::unique_ptr<const Backend>>;

BackendsByKind& backendsByKind() {
    static auto* const instance = new BackendsByKind; // detached threads may outlive main()
    return *instance;
}

} // namespace

Result<std::vector<HostReport>> Backend::survey(const RunFile& file) const {
    return surveyHosts(file);
}

Result<HostReport> Backend::test(const Target& target) const {
    return loadHostProfile(target.host()).and_then([&target](const HostProfile& profile) {
        return probeHost(target.host(), profile);
    });
}

void Backend::addSweepFolder(const LaunchPlan& plan, Script& script) const {
    script.text += joinWords({u"mkdir"_s, u"-p"_s, plan.sweepFolder}) + u" || exit\n"_s;
    for (int number = 0; const PlannedFolder& folder : plan.hosts.front().folders) {
        script.text += joinWords({u"ln"_s, u"-s"_s, u"../"_s + paths::name(folder.layout().root),
                                  paths::join(plan.sweepFolder, QString::number(number++))}) +
                       u" || exit\n"_s;
    }
}

Result<QList<Location>> Backend::install(const LaunchPlan& plan, const std::stop_token& stop) const {
    return installOnHosts(plan, stop);
}

Result<> Backend::deleteFolder(const Location& folder) const {
    Script script{.patience = 1h};
    script.include(u"host/delete.sh"_s).call({u"delete_run"_s, folder.path()});
    return outputOnHostOf(folder, script).map([](const QString&) {});
}

std::vector<const Backend*> backends() {
    std::vector<const Backend*> all;
    for (const TargetKind* kind : targetKinds()) {
        all.push_back(backendsByKind().at(kind).get());
    }
    return all;
}

const Backend* findBackend(const QString& name) {
    const auto kind = std::ranges::find(targetKinds(), name, &TargetKind::name);
    return kind == targetKinds().end() ? nullptr : backendsByKind().at(*kind).get();
}

const Backend& backendOf(const Target& target) {
    return *backendsByKind().at(&target.kind());
}

void registerBackend(int rank, std::unique_ptr<const Backend> backend) {
    const TargetKind& kind = *backend;
    backendsByKind().emplace(&kind, std::move(backend));
    registerTargetKind(rank, kind);
}

} // namespace stepwatch
