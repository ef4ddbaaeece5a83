#pragma once

#include "models/base/paths.h"
#include "models/formats/format.h"

namespace stepwatch {

/// Claims a file with one of these names that the sampler of a launched run has written into `hosts/<host>/`.
inline std::optional<Claim> claimInHostFolder(const QString& path, bool inLaunchedRun,
                                              const QStringList& names) {
    if (!inLaunchedRun || !names.contains(paths::name(path))) {
        return std::nullopt;
    }
    const QString folder = paths::parent(path);
    return paths::name(paths::parent(folder)) == u"hosts" ? std::optional(Claim{folder, path}) : std::nullopt;
}

} // namespace stepwatch
