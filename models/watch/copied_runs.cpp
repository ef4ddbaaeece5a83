#include "models/watch/copied_runs.h"

#include <algorithm>

namespace stepwatch {
namespace {

/// The tracker's run may have begun before the launch, or have been resumed since. While the job goes on, its
/// copy may lag behind.
bool holdsAllOf(const Run& launch, const RunData& tracked) {
    const bool mayGoOn = launch.launched && launch.launched->status.mayGoOn();
    return std::ranges::all_of(tracked.scalars, [&](const ScalarEntry& original) {
        const std::vector<const ScalarEntry*> copies = launch.data->scalarsTagged(original.key.tag);
        return (copies.empty() && mayGoOn) || std::ranges::any_of(copies, [&](const ScalarEntry* copy) {
                   return copy->series->lowestStep() <= original.series->lowestStep() &&
                          (mayGoOn || copy->series->size() >= original.series->size());
               });
    });
}

} // namespace

std::map<const Run*, QString> launchesOfCopiedRuns(const std::map<QString, const Run*>& runs) {
    QMultiHash<QString, const Run*> launches;
    for (const auto& [id, run] : runs) {
        for (const QString& trackerId : run->launched ? run->data->trackerIds : QSet<QString>()) {
            launches.insert(trackerId, run);
        }
    }
    std::map<const Run*, QString> copied;
    for (const auto& [id, run] : runs) {
        for (const QString& trackerId : run->launched ? QSet<QString>() : run->data->trackerIds) {
            for (const Run* launch : launches.values(trackerId)) {
                if (holdsAllOf(*launch, *run->data)) {
                    copied.emplace(run, launch->id);
                }
            }
        }
    }
    return copied;
}

bool hasCopiesOfTrackedRuns(const std::map<QString, const Run*>& runs) {
    return std::ranges::any_of(runs, [](const auto& known) {
        return known.second->launched && !known.second->data->trackerIds.isEmpty();
    });
}

} // namespace stepwatch
