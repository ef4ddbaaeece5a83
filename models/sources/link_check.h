#pragma once

#include "models/hosts/link.h"

#include <optional>

namespace stepwatch {

/// Whether what was read between two looks at a source's link can be trusted. Always so without a link.
inline bool heldThroughout(const std::optional<Link>& before, const std::optional<Link>& after) {
    return !before || (before->isUp() && after->isUp() && before->generation == after->generation);
}

} // namespace stepwatch
