#include "models/hosts/shell_route.h"

#include "models/base/location.h"

namespace stepwatch {
namespace {

/// Written only before main(). Never destroyed, since detached threads may outlive it.
auto& registeredRoutes() {
    static auto* const kRoutes = new QHash<QString, std::unique_ptr<ShellRoute> (*)(const QString&)>;
    return *kRoutes;
}

} // namespace

RouteRegistration::RouteRegistration(QStringView scheme,
                                     std::unique_ptr<ShellRoute> (*create)(const QString& host)) {
    registeredRoutes().insert(scheme.toString(), create);
}

bool hasShellRoute(const QString& scheme) {
    return registeredRoutes().contains(scheme);
}

std::unique_ptr<ShellRoute> routeTo(const QString& host) {
    // That of ssh refuses any name that is none of its own.
    const QString scheme = Location::onHost(host, {}).scheme();
    return registeredRoutes().value(hasShellRoute(scheme) ? scheme : Location::kSshScheme.toString())(host);
}

QString sentenceOf(const QString& text) {
    return text.endsWith(u'.') || text.endsWith(u'。') || text.endsWith(u'?') ? text : text + u'.';
}

} // namespace stepwatch
