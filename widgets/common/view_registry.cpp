#include "widgets/common/view_registry.h"

#include <algorithm>

namespace stepwatch {
namespace {

std::vector<ViewKind>& registeredViews() {
    static std::vector<ViewKind> kinds;
    return kinds;
}

} // namespace

const std::vector<ViewKind>& viewKinds() {
    return registeredViews();
}

QStringList viewNames() {
    QStringList names;
    std::ranges::transform(viewKinds(), std::back_inserter(names), &ViewKind::key);
    return names;
}

ViewRegistration::ViewRegistration(const ViewKind& kind) {
    if (viewNames().contains(kind.key())) {
        qFatal("Two views are called %s", kind.name);
    }
    std::vector<ViewKind>& kinds = registeredViews();
    kinds.insert(std::ranges::upper_bound(kinds, kind.order, {}, &ViewKind::order), kind);
}

} // namespace stepwatch
