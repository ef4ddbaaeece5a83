#include "models/config/run/target_kind.h"

#include "models/config/run/target.h"

namespace stepwatch {
namespace {

struct RankedKinds {
    std::vector<int> ranks;
    std::vector<const TargetKind*> kinds;
};

RankedKinds& rankedKinds() {
    static auto* const instance = new RankedKinds; // detached threads may outlive main()
    return *instance;
}

} // namespace

QString TargetKind::hostOf(const Target& target) const {
    return target.text(target_fields::kHost);
}

int TargetKind::machineCount(const Target& target) const {
    return static_cast<int>(target.hosts().size());
}

const std::vector<const TargetKind*>& targetKinds() {
    return rankedKinds().kinds;
}

void registerTargetKind(int rank, const TargetKind& kind) {
    auto& [ranks, kinds] = rankedKinds();
    if (std::ranges::count(kinds, kind.name(), &TargetKind::name) > 0) {
        qFatal("Two backends are called %s", qPrintable(kind.name()));
    }
    const auto place = std::ranges::upper_bound(ranks, rank);
    kinds.insert(kinds.begin() + (place - ranks.begin()), &kind);
    ranks.insert(place, rank);
}

} // namespace stepwatch
