#include "models/sources/mirror/mirrored_source.h"
#include "models/sources/schemes.h"
#include "models/sources/ssh/ssh_scanner.h"

namespace stepwatch {
namespace {

std::shared_ptr<const Source> createSshSource(const Location& location) {
    return std::make_shared<SshSource>(location.host());
}

std::shared_ptr<const Source> createSshMirror(const Location& root) {
    const auto scanner = std::make_shared<SshScanner>(root.host());
    return std::make_shared<MirroredSource>(scanner, root, scanner);
}

const SchemeRegistration kSshScheme({.name = Location::kSshScheme.toString(),
                                     .create = createSshSource,
                                     .createForWatching = createSshMirror});

} // namespace
} // namespace stepwatch
