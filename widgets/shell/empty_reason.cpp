#include "widgets/shell/empty_reason.h"

#include "models/base/tr.h"
#include "models/runs/file_listing.h"
#include "models/sources/schemes.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

std::optional<EmptyReason> whyNoRunIsShown(const RunCatalog& catalog, const RunSet& runs) {
    const QStringList opened = catalog.openedRoots();
    const QStringList errors = catalog.errors();
    const bool isFiltering = runs.size() > 0 && !runs.filter().text().isEmpty();
    if (opened.isEmpty() && errors.isEmpty() && !isFiltering) {
        return std::nullopt;
    }
    if (isFiltering && std::ranges::none_of(runs.rows(), &ListedRun::passesFilter)) {
        return EmptyReason{Tr::tr("No run matches “%1”").arg(runs.filter().text()),
                           Tr::tr("Change or clear the filter above the list of runs.")};
    }
    if (!isFiltering && runs.size() > 0 && std::ranges::all_of(runs.rows(), &ListedRun::isArchived)) {
        return EmptyReason{Tr::tr("All runs are archived"), Tr::tr("The filter is:archived lists them.")};
    }
    if (isFiltering ||
        std::ranges::any_of(opened, [&catalog](const QString& root) { return catalog.hasRunsUnder(root); })) {
        return EmptyReason{Tr::tr("No run is shown"),
                           Tr::tr("Check a run in the list, or clear its filter.")};
    }
    if (catalog.isLoading() || !runs.isSettled()) {
        return EmptyReason{Tr::tr("Looking for runs…")};
    }
    for (const QString& root : opened) {
        if (const Result<> known = checkScheme(Location::parse(root)); !known) { // waiting will not help
            return EmptyReason{known.error().message};
        }
    }
    if (!errors.isEmpty()) {
        return EmptyReason{errors.front(),
                           std::ranges::any_of(catalog.links(), &Link::waitsForUser)
                               ? Tr::tr("Press Reconnect to log in again.")
                               : Tr::tr("Stepwatch keeps looking, and shows its runs as soon as it can.")};
    }
    if (catalog.unreadCount() > 0) {
        return EmptyReason{
            Tr::tr("No logs in %1 yet").arg(opened.join(u", "_s)),
            Tr::tr("Some files there were not taken for logs. To see why, or to have one read, "
                   "use Run > Tables and unread files.")};
    }
    return EmptyReason{Tr::tr("No logs in %1 yet").arg(opened.join(u", "_s)),
                       Tr::tr("Runs appear here as soon as something writes them. For scripts that "
                              "only print their numbers, use Run > Metrics from printed lines.")};
}

} // namespace stepwatch
