#include "models/formats/sqlite/store_kind.h"

#include "models/base/home.h"
#include "models/base/paths.h"

#include <algorithm>

namespace stepwatch {
namespace {

/// It changes only before `main` starts, so it needs no lock.
std::vector<StoreKind>& storeKinds() {
    // Never destroyed, since a reading thread may still be at work during the exit.
    static auto& kinds = *new std::vector<StoreKind>;
    return kinds;
}

std::optional<Claim> claimDatabase(const QString& path, bool inLaunchedRun) {
    // A database holds other runs too, so a launched job keeps a copy of its own rows in its place. Our own
    // cache is left alone, since closing it would release the locks that this process has on it.
    return isNamedAsDatabase(path) && !inLaunchedRun && paths::name(path) != paths::name(home::cacheFile())
               ? std::optional(Claim{paths::parent(path), path})
               : std::nullopt;
}

const FormatRegistration
    kDatabaseFormat({.claim = claimDatabase, .isGuess = true, .isDatabase = true, .precedence = 181});

} // namespace

StoreKindRegistration::StoreKindRegistration(StoreKind kind) {
    storeKinds().push_back(std::move(kind));
}

const StoreKind* storeKindOf(const TableQueries& queries) {
    const auto found = std::ranges::find_if(storeKinds(), [&queries](const StoreKind& kind) {
        return std::ranges::all_of(
            kind.tables, [&](const TableSpec& table) { return table.isOptional || queries.has(table); });
    });
    return found == storeKinds().end() ? nullptr : &*found;
}

bool isNamedAsDatabase(QStringView path) {
    return path.endsWith(u".db", Qt::CaseInsensitive) || path.endsWith(u".sqlite", Qt::CaseInsensitive) ||
           path.endsWith(u".sqlite3", Qt::CaseInsensitive);
}

} // namespace stepwatch
