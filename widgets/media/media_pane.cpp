#include "widgets/media/media_pane.h"

#include <map>

namespace stepwatch {
namespace {

/// It changes only before `main` starts, so it needs no lock.
std::map<const PayloadKind*, MediaPaneType>& paneTypes() {
    static std::map<const PayloadKind*, MediaPaneType> types;
    return types;
}

} // namespace

const MediaPaneType* paneTypeFor(const PayloadKind& kind) {
    const auto found = paneTypes().find(&kind);
    return found == paneTypes().end() ? nullptr : &found->second;
}

void registerMediaPane(const PayloadKind& kind, const MediaPaneType& type) {
    paneTypes().emplace(&kind, type);
}

} // namespace stepwatch
