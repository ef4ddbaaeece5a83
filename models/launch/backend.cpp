#include "models/launch/backend.h"

#include "models/hosts/host.h"
#include "models/launch/installer.h"
#include "models/launch/launch_checks.h"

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
