#include "models/hosts/kubernetes/volume.h"
#include "models/sources/mirror/mirrored_source.h"
#include "models/sources/schemes.h"
#include "models/sources/shell/shell_scanner.h"

namespace stepwatch {
namespace {

std::shared_ptr<const Source> createShellSource(const Location& location) {
    return std::make_shared<ShellSource>(location.shellName());
}

std::shared_ptr<const Source> createShellMirror(const Location& root) {
    const auto scanner = std::make_shared<ShellScanner>(root.shellName());
    return std::make_shared<MirroredSource>(scanner, root, scanner);
}

const SchemeRegistration kSshScheme(
    {.name = Location::kSshScheme.toString(),
     .create = createShellSource,
     .createForWatching = createShellMirror,
     .browsing = {10, QT_TRANSLATE_NOOP("Stepwatch", "SSH host"), QT_TRANSLATE_NOOP("Stepwatch", "&Host"),
                  QT_TRANSLATE_NOOP("Stepwatch", "A name from your SSH config, or user@host"),
                  QStringLiteral("~")}});
const SchemeRegistration
    kVolumeScheme({.name = kubernetes::kScheme.toString(),
                   .create = createShellSource,
                   .createForWatching = createShellMirror,
                   .browsing = {50, QT_TRANSLATE_NOOP("Stepwatch", "Kubernetes volume"),
                                QT_TRANSLATE_NOOP("Stepwatch", "&Volume"),
                                QT_TRANSLATE_NOOP("Stepwatch", "claim.namespace@context"),
                                kubernetes::kMountPath.toString()}});

} // namespace
} // namespace stepwatch
