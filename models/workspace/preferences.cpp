#include "models/workspace/preferences.h"

#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/text/config_file.h"
#include "models/text/stored_file.h"

#include <QFile>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr int kPreferencesVersion = 1;

bool isNewer(const Json& json) {
    return json[u"version"_s].text().toDouble() > kPreferencesVersion;
}

Result<Json> readFile() {
    return QFile::exists(preferencesFile())
               ? loadJson(preferencesFile())
               : Json::object({{u"version"_s, Json::integer(kPreferencesVersion)}});
}

Result<Preferences> fromJson(const Json& json) {
    if (isNewer(json)) {
        return failure(Tr::tr("%1 is of version %2, which needs a newer Stepwatch.")
                           .arg(preferencesFile(), json[u"version"_s].text()));
    }
    if (json[u"version"_s].text().toDouble() != kPreferencesVersion) {
        return failure(Tr::tr(R"(%1 is not a JSON object with "version": %2.)")
                           .arg(preferencesFile(), QString::number(kPreferencesVersion)));
    }
    for (const auto& [key, type] : {std::pair(u"theme"_s, Json::Type::String),
                                    {u"language"_s, Json::Type::String},
                                    {u"reopen_folders"_s, Json::Type::Boolean},
                                    {u"recent"_s, Json::Type::Array}}) {
        if (!json[key].isAbsent() && !json[key].isNull() && json[key].type() != type) {
            return failure(Tr::tr("In %1, “%2” has a value of the wrong type.").arg(preferencesFile(), key));
        }
    }
    QStringList recent = json[u"recent"_s].texts();
    recent.removeAll(QString());
    return Preferences{json[u"theme"_s].text().trimmed().toLower(), json[u"language"_s].text().trimmed(),
                       json[u"reopen_folders"_s] != Json::boolean(false),
                       recent.mid(0, Preferences::kMostRecent)};
}

} // namespace

void Preferences::noteOpened(const QString& path) {
    recent.removeAll(path);
    recent = QStringList{path} + recent.mid(0, kMostRecent - 1);
}

QString preferencesFile() {
    return paths::join(paths::parent(home::hostsFile()), u"preferences.json"_s);
}

Result<Preferences> loadPreferences() {
    return readFile().and_then(fromJson);
}

Result<Preferences> changePreferences(const PreferencesEdit& edit) {
    const QString path = preferencesFile();
    const WriteLock lock(path);
    const Result<Json> old = readFile();
    const Result<Preferences> loaded = old.and_then(fromJson);
    if (!loaded && !makeWay(path, kPreferencesVersion, loaded.error())) {
        return failure(loaded.error());
    }
    Preferences preferences = loaded.value_or(Preferences());
    edit(preferences);
    Json json = loaded ? *old : Json();
    json.set(u"version"_s, Json::integer(kPreferencesVersion));
    json.set(u"theme"_s, preferences.theme);
    json.set(u"language"_s, preferences.language);
    json.set(u"reopen_folders"_s, Json::boolean(preferences.reopensFolders));
    json.set(u"recent"_s, Json::strings(preferences.recent));
    return saveJson(json, path).map([&preferences] { return preferences; });
}

} // namespace stepwatch
