#pragma once

#include "models/sources/mirror/tree_scanner.h"

#include <map>

namespace stepwatch {

/// Scans any source by listing its folders, with one call for each level, and compares them with the last
/// listings.
class ListingScanner : public TreeScanner {
public:
    explicit ListingScanner(std::shared_ptr<const Source> source) : m_source(std::move(source)) {}

    Result<ScanAnswer> scan(const ScanRequest& request, const std::stop_token& stop) override;

private:
    /// By folder.
    using Listings = std::map<QString, Result<Listing>>;

    Result<Listings> listAll(const ScanRequest& request, const std::stop_token& stop) const;
    /// Adds to `answer` how the folder differs from the last scan, and remembers it for the next.
    void compare(const QString& folder, const Listing& listing, const Listings& all, ScanAnswer& answer);

    const std::shared_ptr<const Source> m_source;
    /// By folder, and then by path.
    std::map<QString, std::map<QString, TreeRow>> m_rows;
};

} // namespace stepwatch
