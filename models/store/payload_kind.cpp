#include "models/store/payload_kind.h"

#include <algorithm>

namespace stepwatch {
namespace {

/// It changes only before `main` starts, so it needs no lock.
std::vector<const PayloadKind*>& registeredPayloadKinds() {
    // Never destroyed, since a reading thread may still be at work during the exit.
    static auto& kinds = *new std::vector<const PayloadKind*>;
    return kinds;
}

} // namespace

PayloadKindRegistration::PayloadKindRegistration(const PayloadKind& kind) {
    std::vector<const PayloadKind*>& kinds = registeredPayloadKinds();
    kinds.insert(std::ranges::upper_bound(kinds, kind.order, {}, &PayloadKind::order), &kind);
}

const std::vector<const PayloadKind*>& payloadKinds() {
    return registeredPayloadKinds();
}

} // namespace stepwatch
