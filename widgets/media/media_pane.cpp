#include "widgets/media/media_pane.h"

#include <QMimeDatabase>

#include <map>

namespace stepwatch {
namespace {

/// It changes only before `main` starts, so it needs no lock.
std::map<const PayloadKind*, MediaPaneType>& paneTypes() {
    static std::map<const PayloadKind*, MediaPaneType> types;
    return types;
}

} // namespace

Announcer MediaPane::announcer() {
    return [this](const Announcement& message) { emit announced(message); };
}

void MediaPane::saveItem(const QString& name, const QByteArray& bytes) {
    saveAs(this, name, QMimeDatabase().mimeTypeForData(bytes).preferredSuffix(), writerOf(bytes),
           announcer());
}

const MediaPaneType* paneTypeFor(const PayloadKind& kind) {
    const auto found = paneTypes().find(&kind);
    return found == paneTypes().end() ? nullptr : &found->second;
}

void registerMediaPane(const PayloadKind& kind, const MediaPaneType& type) {
    paneTypes().emplace(&kind, type);
}

} // namespace stepwatch
