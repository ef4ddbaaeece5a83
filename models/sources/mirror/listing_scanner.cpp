#include "models/sources/mirror/listing_scanner.h"

#include "models/base/paths.h"

namespace stepwatch {
namespace {

/// Whether the error says nothing about the path that was asked for.
bool endsScan(const Error& error) {
    return error.code == Error::Code::Unreachable || error.code == Error::Code::Stopped;
}

std::optional<Error> faultIn(const Result<Listing>& listing) {
    return listing ? std::nullopt : std::optional(listing.error());
}

} // namespace

Result<ScanAnswer> ListingScanner::scan(const ScanRequest& request, const std::stop_token& stop) {
    ScanAnswer answer{.root = m_source->examineOne(request.root, stop)};
    if (answer.root.error && endsScan(*answer.root.error)) {
        return failure(*answer.root.error);
    }
    Result<Listings> listings = listAll(request, stop);
    if (!listings) {
        return failure(listings.error());
    }
    if (request.isFirst) {
        m_rows.clear();
    }
    if (request.reach == ScanRequest::Reach::Whole) {
        for (const auto& [folder, rows] : m_rows) {
            listings->try_emplace(folder, Listing()); // what was not reached is gone
        }
    }
    for (const auto& [folder, listing] : *listings) {
        if (listing) {
            compare(folder, *listing, *listings, answer);
        } else if (folder == request.root && answer.root.kind == Entry::Kind::Folder) {
            answer.root.error = listing.error();
        }
    }
    return answer;
}

Result<ListingScanner::Listings> ListingScanner::listAll(const ScanRequest& request,
                                                         const std::stop_token& stop) const {
    Listings all;
    QStringList next = request.folders;
    for (int depth = 0; depth < request.depth() && !next.isEmpty(); ++depth) {
        const QStringList folders = std::exchange(next, {});
        for (qsizetype index = 0; Result<Listing> & listing : m_source->list(folders, stop)) {
            const QString& folder = folders[index++];
            if (listing) {
                for (const Entry& entry : *listing) {
                    if (entry.kind == Entry::Kind::Folder && !entry.isLink) {
                        next << paths::join(folder, entry.name);
                    }
                }
            } else if (endsScan(listing.error())) {
                return failure(listing.error());
            } else if (listing.error().code == Error::Code::NotFound) {
                listing = Listing();
            }
            all.emplace(folder, std::move(listing));
        }
    }
    return all;
}

void ListingScanner::compare(const QString& folder, const Listing& listing, const Listings& all,
                             ScanAnswer& answer) {
    std::map<QString, TreeRow> before = std::exchange(m_rows[folder], {});
    for (const Entry& entry : listing) {
        TreeRow row{paths::join(folder, entry.name), entry};
        const auto old = before.extract(row.path);
        if (const auto own = all.find(row.path); own != all.end()) {
            row.listingError = faultIn(own->second);
        } else if (old) {
            row.listingError = old.mapped().listingError;
        }
        if (!old || old.mapped() != row) {
            answer.rows.push_back(row);
        }
        m_rows[folder].emplace(row.path, row);
    }
    for (const auto& [path, row] : before) {
        answer.removed << path;
    }
    if (listing.empty()) {
        m_rows.erase(folder);
    }
}

} // namespace stepwatch
