#pragma once

#include "models/sources/source.h"

namespace stepwatch::objects {

/// One answer to ListObjectsV2.
struct ListingPage {
    /// Each is named by its whole key, which for a folder ends in a slash.
    Listing entries;
    /// The token for asking on. Empty on the last page.
    QString nextPage;
};

Result<ListingPage> parseListingPage(const QByteArray& bytes);

} // namespace stepwatch::objects
