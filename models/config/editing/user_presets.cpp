#include "models/config/editing/user_presets.h"

#include "models/base/home.h"
#include "models/base/natural_order.h"
#include "models/base/tr.h"
#include "models/text/config_file.h"
#include "models/text/stored_file.h"

#include <QCryptographicHash>
#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch::user_presets {
namespace {

constexpr int kVersion = 1;

QDir folderOf(const ConfigKind& kind) {
    return home::presetsFolder() + u'/' + kind.name;
}

/// A title can be any text, which a file's name cannot.
QString pathOf(const ConfigKind& kind, const QString& title) {
    const QByteArray digest = QCryptographicHash::hash(title.toUtf8(), QCryptographicHash::Sha256);
    return folderOf(kind).filePath(QString::fromLatin1(digest.first(8).toHex()) + u".json"_s);
}

} // namespace

std::vector<Preset> load(const ConfigKind& kind) {
    std::vector<Preset> presets;
    for (const QFileInfo& entry : folderOf(kind).entryInfoList({u"*.json"_s}, QDir::Files)) {
        const Json json = loadJson(entry.filePath()).value_or(Json());
        if (const Result<> known = refuseNewer(json, kVersion, entry.filePath()); !known) {
            qWarning("%s", qUtf8Printable(known.error().message));
        } else if (json[u"version"_s] == Json::integer(kVersion) && json[u"config"_s].isObject()) {
            presets.push_back({json[u"title"_s].text(), {}, {{JsonPath(), json[u"config"_s]}}});
        }
    }
    std::ranges::sort(presets, [](const Preset& first, const Preset& second) {
        return naturallyBefore(first.title, second.title);
    });
    return presets;
}

Result<> save(const ConfigKind& kind, const QString& title, const Json& config) {
    const Json json =
        Json::object({{u"version"_s, Json::integer(kVersion)}, {u"title"_s, title}, {u"config"_s, config}});
    return storeJson(json, kVersion, pathOf(kind, title));
}

Result<> remove(const ConfigKind& kind, const QString& title) {
    if (Result<> known = refuseNewerFile(pathOf(kind, title), kVersion); !known) {
        return known;
    }
    if (QFile file(pathOf(kind, title)); !file.remove()) {
        return failure(Tr::tr("Cannot remove %1: %2").arg(file.fileName(), file.errorString()));
    }
    return {};
}

} // namespace stepwatch::user_presets
